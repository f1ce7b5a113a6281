"""Values: each is stored and read back, held for a yes, or refused."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec.structs import replace

from domains.checklist.step import Step
from domains.commands.attention import says
from domains.language.polarity import assent
from domains.meaning import Answer
from policies import recording
from policies.checks import concern_about, is_abnormal, is_unsure
from policies.draft import Draft
from policies.escalation import fail
from policies.moves import words
from policies.state import Concern, Pending
from policies.styling import style_heard
from policies.wording.phrasebook import series
from policies.wording.steps import amount, in_full, over, reading, the
from user_models.nuf.score import Cause
from user_models.skill import Detail


def take(draft: Draft, answers: Sequence[Answer], confirmed: bool = False) -> None:
    """`confirmed`: the utterance also said yes to the value that was pending."""
    utterance = draft.situation.utterance
    unsure = is_unsure(utterance, style_heard(draft.situation).confidence_needed)
    said = {answer.step: answer for answer in answers}
    receipt = _Receipt(draft)
    asked, agreed = draft.dialog.confirming, confirmed
    if any(p.answer.step in said for p in asked):
        confirmed = all(said.get(p.answer.step, p.answer).value == p.answer.value for p in asked)
        confirmed = confirmed and (agreed or not _is_a_new_guess(draft, answers))
        # "That's wrong, it's low", of a pending "low": we have misheard them twice.
        protested = utterance.confidence is not None and _is_protest(utterance.text, answers)
        confirmed, unsure = confirmed and not protested, unsure or (confirmed and protested)
    for pending in asked if confirmed else ():
        said.pop(pending.answer.step, None)
        receipt.store(pending.answer, pending.heard)
    # A step's condition may be met by another answer in the same breath.
    for answer in sorted(said.values(), key=lambda a: draft.domain.step(a.step).when is not None):
        step = draft.domain.step(answer.step)
        if step.type == "text" and step.id in draft.run.values and assent(utterance.text):
            answer = replace(answer, value=draft.run.values[step.id], doubtful=False)  # "keep it"
        concern = concern_about(answer, step, draft.run, unsure) or _of_its_pair(draft, answer)
        if concern is None and step.applies(draft.run.values):
            receipt.store(answer, utterance.text)
        else:
            receipt.held.append((answer, concern))
    receipt.read_back()
    for answer, concern in receipt.held:
        _hold(draft, answer, concern)


def refuse_pending(draft: Draft, answers: Sequence[Answer] = ()) -> None:
    """They said no to the pending value, perhaps giving the right one."""
    step_id = draft.dialog.pending[0].answer.step
    draft.dialog.pending = draft.dialog.pending[len(draft.dialog.confirming) :]
    if all(answer.step != step_id for answer in answers):
        draft.visit(step_id)
        fail(draft, draft.phrase("not_stored"))


def drop_pending(draft: Draft) -> None:
    """They are going elsewhere without a yes or a no."""
    lost = [in_full(draft.domain.step(p.answer.step), p.answer.value) for p in draft.dialog.pending]
    if lost:
        draft.say("unconfirmed", readings=series(lost))
    draft.dialog.pending = ()


def _is_a_new_guess(draft: Draft, answers: Sequence[Answer]) -> bool:
    """A guess at other words does not confirm a value, even one that it agrees with."""
    asked, text = draft.dialog.confirming, draft.situation.utterance.text
    steps = {pending.answer.step for pending in asked}
    guessed = any(answer.doubtful and answer.step in steps for answer in answers)
    return guessed and text.casefold() != asked[0].heard.casefold()


def _is_protest(text: str, answers: Sequence[Answer]) -> bool:
    """The "no" of "no, no leaks" agrees."""
    agrees = any(answer.value is False for answer in answers)
    return says("protest", text) or (says("denial", text) and not agrees)


def _of_its_pair(draft: Draft, answer: Answer) -> Concern | None:
    """The two numbers of a blood pressure are confirmed together."""
    pairs = (pair for pair in pairwise(draft.situation.meaning.answers) if pair[1].under)
    both = next((pair for pair in pairs if answer in pair), ())
    concerns = (concern_about(a, draft.domain.step(a.step), draft.run, False) for a in both)
    return Concern.DOUBTFUL if any(concerns) else None


def _hold(draft: Draft, answer: Answer, concern: Concern | None) -> None:
    step = draft.domain.step(answer.step)
    others = tuple(pending for pending in draft.dialog.pending if pending.answer.step != step.id)
    draft.dialog.pending = others
    if not step.applies(draft.run.values | {p.answer.step: p.answer.value for p in others}):
        draft.say("does_not_apply", step=the(step))
    elif concern is Concern.IMPOSSIBLE:
        too_far = isinstance(answer.value, int | float) and answer.value not in step.possible
        refused = Pending(answer, concern, draft.situation.utterance.text)
        draft.visit(step.id).refused = refused if too_far else None
        value = answer.converted_from or amount(step, answer.value)
        fail(draft, draft.phrase("impossible", value=value, step=the(step)), step.if_impossible)
    else:
        held = Pending(answer, concern or Concern.DOUBTFUL, draft.situation.utterance.text)
        draft.dialog.pending = (*others, held)


class _Receipt:
    """Stores a turn's values, then reads them back in one sentence."""

    def __init__(self, draft: Draft) -> None:
        self.held: list[tuple[Answer, Concern | None]] = []
        self._draft = draft
        self._visit = draft.dialog.visit
        self._asked = self._visit.step if self._visit and self._visit.introduced else None
        self._detail = draft.detail()
        self._stored: list[tuple[Step, Answer, bool]] = []  # the last: it replaced a value

    def store(self, answer: Answer, heard: str) -> None:
        step = self._draft.domain.step(answer.step)
        self._stored.append(
            (
                step,
                answer,
                step.id in self._draft.run.values or self._draft.run.is_off_scale(step.id),
            )
        )
        recording.store(self._draft, step, answer.value, heard)

    def read_back(self) -> None:
        draft = self._draft
        if not self._stored:
            return
        draft.dialog.repair.failed = ()
        draft.tell(self._all_words())
        for step, answer, replaced in self._stored:
            self._comment(step, answer)
            if self._visit and step.id == self._asked:
                words.notice_paraphrase(draft, self._visit, step, answer.value)
            if step.id != self._asked and not replaced:
                draft.tell(step.warning)  # answering ahead does not waive it
        for step, _, _ in self._stored:
            recording.follow_conditions(draft, step)
        visit = draft.dialog.visit
        if visit and visit.step in draft.run.values:
            draft.leave(visit.step)  # they have moved on from a correction

    def _all_words(self) -> str:
        """A blood pressure is read back as it was said."""
        parts: list[str] = []
        for at, (step, answer, replaced) in enumerate(self._stored):
            if answer.under and at:
                parts[-1] = over(self._stored[at - 1][1].value, answer.value)
            else:
                before = self._stored[at - 1][0] if at else None
                parts.append(self._words(step, answer, replaced, before))
        return ", ".join(parts)

    def _words(self, step: Step, answer: Answer, replaced: bool, before: Step | None) -> str:
        draft = self._draft
        named = (
            step.id != self._asked or replaced or Cause.MISHEARD in draft.dialog.repair.turns_left
        )
        named = named or (step.type == "yes_no" and not step.is_normal(answer.value))
        if answer.converted_from:
            key = "converted_for" if named else "converted"
            value = amount(step, answer.value)
            return draft.phrase(key, said=answer.converted_from, value=value, step=the(step))
        brief = self._detail is Detail.BRIEF or draft.style.terse
        name = draft.short_name(step, before) if named else ""
        return reading(step, answer.value, name, with_unit=not brief)

    def _comment(self, step: Step, answer: Answer) -> None:
        draft = self._draft
        alone = len(self._stored) == 1
        if is_abnormal(step, answer.value, draft.run):
            key = "flagged" if alone else "flagged_step"
            draft.tell(draft.phrase(key, self._detail, step=the(step)), step.if_abnormal)
            draft.is_full = draft.is_full or bool(step.if_abnormal)
        elif alone and self._visit and step.id == self._asked and not draft.style.terse:
            if step.normal is not None and (self._visit.helped or draft.skill(step).coached <= 1):
                key = "in_range" if step.type == "number" else "as_it_should_be"
                draft.tell(draft.phrase(key, self._detail))
            words.teach_jargon(draft, self._visit, step)
