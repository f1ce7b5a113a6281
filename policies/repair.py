"""Changes this turn in answer to the score of the last one."""

from domains.meaning import Command
from policies.draft import Draft
from policies.moves.style import apologise
from policies.state import Awaiting
from policies.styling import REPAIR_TURNS
from policies.turn import Credit
from user_models.evidence import Remedy
from user_models.nuf.score import Cause, Nuf
from user_models.skill import Detail

_FAILED_KEPT = 24  # sentences
_DIRECTIONS = (Command.WHERE, Command.HOW)
_NOT_THE_WORDING = (Cause.MISHEARD, Cause.CUT_OFF, Cause.TOO_FAST)


def repair(draft: Draft) -> None:
    """Before the person's turn is acted on. What lasts beyond it is read by `style_for`."""
    state, nuf = draft.dialog.repair, draft.situation.nuf
    state.remedy, state.unhurried = None, False
    if nuf is None:
        return
    _credit(draft, nuf)
    if not nuf.is_low:
        state.turns_left = {cause: left - 1 for cause, left in state.turns_left.items() if left > 1}
        return
    last = draft.dialog.repeatable
    if not draft.situation.meaning.answers:
        state.failed = (*state.failed, *last.statements, *last.prompt)[-_FAILED_KEPT:]
    if nuf.cause is Cause.NOT_UNDERSTOOD:
        draft.fuller = True
    elif nuf.cause:
        left = REPAIR_TURNS + min(state.turns_left.get(nuf.cause, 0), REPAIR_TURNS // 2)
        state.turns_left = state.turns_left | {nuf.cause: left}
    if nuf.cause is Cause.ANNOYED:
        apologise(draft)


def apply_remedy(draft: Draft) -> None:
    """Before a question that they did not follow is asked again: adds what works for them."""
    before, visit = draft.situation.dialog, draft.dialog.visit
    if draft.repeating:
        missed = max(map(draft.dialog.repair.failed.count, before.repeatable.prompt), default=0)
        draft.dialog.repair.remedy = Remedy.SLOWER if missed > 1 else None
        draft.dialog.repair.unhurried = missed > 0
        return
    if {request.command for request in draft.situation.meaning.requests} != {Command.PUZZLED}:
        return  # it was we who did not follow, or they have asked for what they need
    same_question = visit and before.awaiting is Awaiting.VALUE and before.step == draft.dialog.step
    if not (draft.fuller and same_question) or draft.dialog.proposal or draft.dialog.pending:
        return
    if draft.detail() is Detail.COACH or draft.step is None:
        return  # coaching is a remedy already
    pins, where = draft.profile.pins, draft.step.where
    allowed = {
        Remedy.NOTHING_MORE: True,
        Remedy.DIRECTIONS: where and not pins.detail and where not in draft.dialog.repair.failed,
        Remedy.SLOWER: not pins.wpm,
    }
    remedy = draft.profile.recovery.best_remedy([each for each in Remedy if allowed[each]])
    draft.dialog.repair.remedy = remedy
    if remedy is Remedy.DIRECTIONS:
        draft.remark(where)


def _credit(draft: Draft, nuf: Nuf) -> None:
    said = draft.dialog.repeatable
    first_hearing = said.text == draft.dialog.said
    about_the_plant = any(r.command in _DIRECTIONS for r in draft.situation.meaning.requests)
    if said.wordings and first_hearing and not (nuf.cause in _NOT_THE_WORDING or about_the_plant):
        draft.effects.append(Credit(said.wordings, (nuf.score - 1) / 4))
