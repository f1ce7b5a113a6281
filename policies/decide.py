"""One turn of the dialog, from what was understood to what is stored and said."""

from policies.draft import Draft
from policies.errands.speaking import of_errand
from policies.moves.attention import restate_unheard
from policies.progress import remaining
from policies.prompting import prompt
from policies.reacting import react
from policies.repair import apply_remedy, repair
from policies.state import Awaiting, Dialog
from policies.turn import Act, Action, Decision, Note, Reading, Reply, Situation
from policies.wording.phrasebook import Phrasebook

_ACTS: dict[Awaiting, Act] = {
    Awaiting.OPENING: "done",
    Awaiting.VALUE: "ask",
    Awaiting.GO_AHEAD: "coach",
    Awaiting.CONFIRMATION: "confirm",
    Awaiting.RETURN: "wait",
}


def decide(situation: Situation, phrasebook: Phrasebook) -> Decision:
    draft = Draft(situation, phrasebook)
    draft.dialog.turns += 1
    draft.dialog.acted_on = ()
    if situation.utterance.text:
        draft.dialog.silences = 0
    if not (situation.opening or situation.meaning.turning in ("emergency", "overheard")):
        repair(draft)
    react(draft)
    recorded = any(isinstance(effect, Reading | Note) for effect in draft.effects)
    # The old words would be a wrong question if the dialog has moved.
    moved = recorded or _position(draft.dialog) != _position(situation.dialog)
    if moved or draft.prompt is not None or not draft.dialog.repeatable.text:
        draft.repeating = False
    if draft.prompt is None:
        apply_remedy(draft)
    if draft.repeating:
        last = draft.dialog.repeatable
        draft.prompt = [*(last.substance if draft.statements else last.statements), *last.prompt]
    elif draft.prompt is None:
        prompt(draft)
    restate_unheard(draft)
    if draft.maybe_run:
        if recorded and not draft.run.has_begun:
            valid_for_s = draft.domain.valid_for_s
            draft.run.has_begun, draft.run.expires = (
                True,
                valid_for_s and situation.now + valid_for_s,
            )
        _settle_status(draft)
    return _decision(draft)


def _position(dialog: Dialog) -> tuple[object, ...]:
    visit, errand = dialog.visit, dialog.errand
    at_step = visit and (visit.step, visit.detail, visit.stage, visit.introduced)
    in_errand = errand and (errand.id, errand.closing, errand.doubted)
    return at_step, in_errand, dialog.pending, dialog.proposal, dialog.lesson, dialog.matter


def _settle_status(draft: Draft) -> None:
    """A run is complete exactly while no step remains, however the turn ended."""
    if draft.run.status != "abandoned":
        draft.run.status = "open" if next(remaining(draft.run, draft.domain), None) else "complete"


def _decision(draft: Draft) -> Decision:
    situation, dialog, run, style = draft.situation, draft.dialog, draft.maybe_run, draft.style
    overheard = situation.meaning.turning == "overheard"
    if not overheard:
        dialog.heard, dialog.said = situation.utterance.text, draft.text
        dialog.alarm = situation.alarm
        if situation.utterance.text or situation.opening:
            dialog.last_heard = situation.now
    if draft.text and not (draft.repeating or overheard):
        dialog.repeatable = draft.said
        dialog.just_stored = any(isinstance(effect, Reading) for effect in draft.effects)
    act = _ACTS.get(dialog.awaiting, "question")
    if act == "done":
        dialog.visit, dialog.pending, dialog.proposal, dialog.lesson = None, (), None, None
    reply = Reply(
        text=draft.text,
        act=act,
        step=dialog.step,
        pending=dialog.pending[0].answer.value if act == "confirm" and dialog.pending else None,
        values=run.values if run else {},
        detail=draft.detail(dialog.step),
        wpm=style.wpm,
        wait=style.wait_s,
        nuf=situation.nuf.score if situation.nuf else None,
        volume=style.volume,
        pause=style.pause_s,
        stored=any(isinstance(effect, Reading | Note | Action) for effect in draft.effects),
        asset=run.asset if run else None,
        asleep=dialog.asleep is not None,
    )
    if dialog.errand:
        reply = of_errand(reply, dialog.errand, dialog.awaiting)
    if act == "done":
        dialog.errand, dialog.parked, dialog.shelved = None, None, ()
    return Decision(reply, dialog, draft.profile, run or draft.run_aside, tuple(draft.effects))
