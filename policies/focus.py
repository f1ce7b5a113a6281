"""Tells understanding what the agent is waiting for."""

from typing import Literal

from domains.meaning import Focus
from policies.state import Awaiting, Dialog, Run

_EXPECTS: dict[Awaiting, Literal["value", "go_ahead", "confirmation", "assent", "note"]] = {
    Awaiting.VALUE: "value",
    Awaiting.GO_AHEAD: "go_ahead",
    Awaiting.RETURN: "go_ahead",
    Awaiting.MORE: "go_ahead",
    Awaiting.CONFIRMATION: "confirmation",
    Awaiting.CONSENT: "assent",
    Awaiting.VERDICT: "assent",
    Awaiting.WORDS: "note",
    Awaiting.ACTION: "note",
}


def focus_of(dialog: Dialog, run: Run | None) -> Focus:
    expects = _EXPECTS.get(dialog.awaiting)
    if dialog.errand:
        return Focus("go_ahead" if expects == "go_ahead" else "assent")
    if run is None or expects is None:
        return Focus("assent" if dialog.awaiting is Awaiting.CONSENT else "domain")
    pending = dialog.pending[0].answer.value if expects == "confirmation" else None
    visit = dialog.visit
    retrying = visit is not None and visit.step == dialog.step and visit.failures > 0
    return Focus(expects, dialog.step, pending, run.last, run.values, retrying)
