"""Leaving one task for another, and coming back to the same place."""

from copy import copy

from msgspec.structs import replace

from policies.draft import Draft
from policies.state import Awaiting, Dialog, Errand
from policies.wording.steps import service_title, the_title


def take_up(draft: Draft, errand: Errand) -> None:
    """Whatever was under way is put aside as it stands."""
    left = draft.dialog
    parked = left.parked
    if left.errand is None and draft.maybe_run and draft.run.status == "open":
        parked = replace(left, shelved=(), proposal=None, lesson=None)
    unfinished = (*left.shelved, left.errand)
    draft.dialog = Dialog(
        turns=left.turns,
        repair=replace(left.repair, failed=()),
        errand=copy(errand),
        parked=parked,
        shelved=tuple(e for e in unfinished if e and not e.settled and e.service != errand.service),
    )
    draft.set_run_aside()


def go_back(draft: Draft) -> bool:
    """To what the errand interrupted. False if it interrupted nothing."""
    left = draft.dialog
    if left.parked and draft.run_aside:
        visit = copy(left.parked.visit)
        if visit:
            visit.introduced, visit.failures = False, 0  # its warning may be long forgotten
        draft.dialog = replace(
            left.parked, visit=visit, turns=left.turns, repair=left.repair, shelved=left.shelved
        )
        draft.take_run_back()
        draft.say("back_to", title=the_title(draft.run.title))
    elif left.shelved:
        *others, errand = left.shelved
        draft.dialog = replace(left, errand=copy(errand), shelved=tuple(others))
        recap(draft)
    return draft.dialog is not left


def recap(draft: Draft) -> None:
    """Its question may make no sense without the facts that came before it."""
    draft.say("back_to", title=service_title(draft.errand.title))
    draft.errand.tell_from(draft.errand.piece)


def end(draft: Draft, farewell: str) -> None:
    """`farewell`: the phrase for when there is nothing to go back to."""
    if not go_back(draft):
        draft.ask(Awaiting.OPENING, draft.phrase(farewell))
