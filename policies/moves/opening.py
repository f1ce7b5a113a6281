"""The start of a conversation, and of a run."""

from policies.checks import is_abnormal
from policies.draft import Draft
from policies.state import Awaiting, Dialog
from policies.wording.phrasebook import series
from policies.wording.steps import in_full, the_title


def open_conversation(draft: Draft) -> None:
    """Stores nothing: what they said was not an answer to anything."""
    situation, dialog = draft.situation, draft.dialog
    cut_off = dialog.awaiting not in (Awaiting.OPENING, Awaiting.DOMAIN)
    draft.dialog = Dialog(turns=dialog.turns)
    if situation.meeting:
        name = situation.name.title() if situation.name.islower() else situation.name
        draft.remark(draft.phrase("hello_name" if name else "hello", name=name))
    elif situation.meaning.assent is not False:
        draft.dialog.proposal = dialog.proposal  # "Is your name Maria?" "The boiler round."
    if draft.maybe_run is None:
        if situation.unfinished:
            draft.say("unfinished", title=the_title(situation.unfinished))
        return
    run = draft.run
    draft.say("resuming" if run.has_begun else "starting", title=the_title(run.title))
    if situation.outdated:
        draft.say("outdated")
    if not run.has_begun:
        draft.tell(*draft.domain.notices)
    if cut_off and run.last:
        _restate(draft, run.last)
    if not situation.profile.expertise:
        draft.remark(draft.phrase("first_time"))


def list_domains(draft: Draft) -> None:
    titles = series([the_title(title) for title in draft.situation.menu], "or")
    draft.ask(Awaiting.DOMAIN, draft.phrase("menu", titles=titles))


def _restate(draft: Draft, step_id: str) -> None:
    """The last reply may have been committed and never heard."""
    step, value = draft.domain.step(step_id), draft.run.values[step_id]
    draft.say("last_reading", reading=in_full(step, value))
    if is_abnormal(step, value, draft.run):
        draft.tell(step.if_abnormal)
