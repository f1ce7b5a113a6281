"""An utterance that we ended too soon, sent again with the rest of it joined on."""

from msgspec.structs import replace

from domains.meaning import Command, Focus, Meaning, Request
from policies.state import Dialog, Run


def focus_before(focus: Focus, dialog: Dialog, run: Run | None) -> Focus:
    """The question that its first part answered."""
    step = dialog.pending[0].answer.step if dialog.pending else None
    if step is None and run and dialog.just_stored:
        step = run.last
    if step is None:
        return focus
    values = {other: value for other, value in focus.values.items() if other != step}
    return Focus("value", step, values=values)


def as_continuation(meaning: Meaning) -> Meaning:
    """If the whole makes no sense, neither did the part that was taken."""
    if (
        meaning.answers
        or meaning.problem
        or meaning.requests
        or meaning.matter
        or meaning.assent is not None
    ):
        return meaning
    return replace(meaning, requests=(Request(Command.LET_ME_FINISH),))
