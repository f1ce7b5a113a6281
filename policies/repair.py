"""Changes this turn in answer to a low score for the last one."""

from policies.draft import Draft
from user_models.nuf.score import Cause

_LOW = 2.5
_WARY_TURNS = 2  # the turn that puts it right, and the next


def repair(draft: Draft) -> None:
    dialog, nuf = draft.dialog, draft.situation.nuf
    dialog.wary_turns = max(dialog.wary_turns - 1, 0)
    if nuf is None or nuf.score >= _LOW:
        return
    if nuf.cause is Cause.MISHEARD:
        dialog.wary_turns = _WARY_TURNS
    elif nuf.cause is Cause.NOT_UNDERSTOOD:
        draft.fuller = True
    elif nuf.cause is Cause.ANNOYED:
        draft.terse = True
