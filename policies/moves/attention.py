"""What comes before any task: an emergency, sleep, and a warning that was talked over."""

from collections.abc import Iterator

from policies.draft import Draft
from policies.state import Awaiting
from policies.turn import Note
from policies.wording.phrasebook import sentence

_RECENT_CHANGES = 5  # as many readings as one breath can hold


def raise_alarm(draft: Draft) -> None:
    """Nothing else in the utterance is acted on. A run keeps the words."""
    dialog, utterance = draft.dialog, draft.situation.utterance
    if draft.maybe_run and not draft.situation.opening:
        draft.effects.append(Note(f"Emergency words: {utterance.text}"))
    dialog.proposal = dialog.lesson = None
    draft.statements.clear()
    draft.tell(draft.situation.alarm)
    draft.ask(Awaiting.RETURN, draft.phrase("after_emergency"))


def sleep(draft: Draft) -> None:
    draft.dialog.asleep, draft.dialog.lesson = "asked", None
    draft.ask(Awaiting.RETURN, draft.phrase("sleeping"))


def sleep_on(draft: Draft) -> None:
    """Reminders grow ever rarer, since it may be a colleague who keeps saying "yes"."""
    dialog, situation = draft.dialog, draft.situation
    dialog.knocks += bool(situation.meaning.requests)
    due = dialog.knocks.bit_count() == 1 or situation.utterance.confidence is None
    remind = due and situation.meaning.requests
    draft.ask(Awaiting.RETURN, draft.phrase("still_asleep") if remind else "")


TURNINGS = {"emergency": raise_alarm, "sleep": sleep, "overheard": sleep_on}


def restate_unheard(draft: Draft) -> None:
    """Safety texts are spoken in full, so one that was cut short is said again, first."""
    said, heard = draft.situation.dialog.said, _characters_heard(draft)
    if heard >= len(said) or draft.repeating:
        return
    texts = dict.fromkeys(sentence(text) for text in _safety_texts(draft) if text)
    cut = [text for text in texts if text in said and said.rindex(text) + len(text) > heard]
    draft.statements[:0] = [text for text in cut if text not in draft.text]


def _characters_heard(draft: Draft) -> int:
    said, utterance = draft.situation.dialog.said, draft.situation.utterance
    if utterance.unheard or (utterance.delay_s or 0) >= 0:
        return len(said) - len(utterance.unheard)
    words = said.split()
    missed = round(-(utterance.delay_s or 0) * draft.style.wpm / 60)
    return len(" ".join(words[: max(len(words) - missed, 0)]))


def _safety_texts(draft: Draft) -> Iterator[str]:
    situation = draft.situation
    yield situation.dialog.alarm
    if situation.run and situation.domain:
        changed = (change.step for change in situation.run.changes[-_RECENT_CHANGES:])
        for step in map(situation.domain.step, filter(None, (*changed, situation.dialog.step))):
            yield from (step.if_abnormal, step.warning)
