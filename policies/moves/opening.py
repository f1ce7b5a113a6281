"""The start of a conversation, and of a run."""

from domains.meaning import Command, Request
from policies.checks import is_flagged, is_unsure
from policies.draft import Draft
from policies.moves import assets, findings, handover
from policies.state import Awaiting, Dialog
from policies.wording.phrasebook import series
from policies.wording.steps import in_full, the_title
from user_models.recovery import SURE


def open_conversation(draft: Draft) -> None:
    """Stores nothing: what they said was not an answer to anything."""
    situation, dialog = draft.situation, draft.dialog
    cut_off = dialog.awaiting not in (Awaiting.OPENING, Awaiting.DOMAIN)
    draft.dialog = Dialog(turns=dialog.turns)
    if not situation.meeting:
        _leave_behind(draft, dialog)
    if situation.meeting:
        name = situation.name.title() if situation.name.islower() else situation.name
        draft.remark(draft.phrase("hello_name" if name else "hello", name=name))
    elif situation.meaning.assent is not False and _is_about_their_name(dialog.proposal):
        draft.dialog.proposal = dialog.proposal  # "Is your name Maria?" "The boiler round."
    handover.tell_of_changes(draft)
    if draft.maybe_run is None:
        if situation.unfinished and not situation.wanted:
            draft.say("unfinished", title=the_title(situation.unfinished))
        return
    _announce(draft)
    if not assets.is_unknown(draft):
        _open_run(draft, cut_off)


def _is_about_their_name(proposal: Request | None) -> bool:
    """Any other, such as to skip a step, must not follow them into another run."""
    return proposal is not None and proposal.command is Command.INTRODUCE


def _open_run(draft: Draft, cut_off: bool) -> None:
    situation, run = draft.situation, draft.run
    handover.tell_of_holder(draft)
    findings.tell_if_failed(draft)
    if situation.outdated:
        draft.say("outdated")
    if not run.has_begun:
        draft.tell(*draft.domain.notices)
    if cut_off and run.last:
        _restate(draft, run.last)
    left = situation.plant.left
    if not (situation.profile.expertise or (left and left.asset)):
        draft.remark(draft.phrase("first_time"))


def list_domains(draft: Draft) -> None:
    draft.ask(Awaiting.DOMAIN, draft.phrase("menu", titles=_titles(draft.situation.menu)))


def decline(draft: Draft) -> None:
    """Talk that is for no task gets an honest word, and the menu unless they have just heard it."""
    situation = draft.situation
    draft.remark(draft.phrase("not_understood" if is_unsure(situation.utterance, SURE) else "cant"))
    if _titles(situation.menu) in situation.dialog.said:
        draft.ask(Awaiting.DOMAIN, draft.phrase("way_forward"))
    else:
        list_domains(draft)


def ask_which(draft: Draft) -> None:
    """A run or an errand that is under way stays as it is, in case they meant neither."""
    awaited = Awaiting.MORE if draft.maybe_run or draft.dialog.errand else Awaiting.DOMAIN
    draft.ask(awaited, draft.phrase("which_task", titles=_titles(draft.situation.rivals)))


def _announce(draft: Draft) -> None:
    run, left = draft.run, draft.situation.plant.left
    if left and left.has_begun and left.status == "open" and left.asset:
        draft.say("asset_left_open", asset=left.asset)
    if left and run.asset:
        draft.say("resuming_asset" if run.has_begun else "at_asset", asset=run.asset)
    else:
        title = the_title(run.title) + (f" on {run.asset}" if run.asset else "")
        draft.say("resuming" if run.has_begun else "starting", title=title)


def _titles(titles: tuple[str, ...]) -> str:
    return series(titles, "or")


def _leave_behind(draft: Draft, left: Dialog) -> None:
    if left.pending:
        draft.say("left_unconfirmed")
    errands = (*left.shelved, left.errand)
    draft.dialog.shelved = tuple(errand for errand in errands if errand and not errand.settled)


def _restate(draft: Draft, step_id: str) -> None:
    """The last reply may have been committed and never heard."""
    step, value = draft.domain.step(step_id), draft.run.values.get(step_id)
    draft.say("last_reading", reading=in_full(step, value))
    if is_flagged(step, draft.run):
        draft.tell(step.if_abnormal)
