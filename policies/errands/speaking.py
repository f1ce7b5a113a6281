"""Says what a service has to say, in pieces sized to the listener, and then its question."""

from msgspec.structs import replace

from policies.draft import Draft
from policies.state import Awaiting, Errand
from policies.topics import errand_topic
from policies.turn import Reply
from policies.wording.phrasebook import sentence
from user_models.skill import Detail

_SMALL_PIECE, _USUAL_PIECE = 2, 5  # facts
_TIME_TO_WRITE_S = 45.0
_EASED_WPM = 150  # whoever has us this slow is in no hurry
_POLL_EVERY = 4  # closings, for "Would you use it again?"


def prompt(draft: Draft) -> None:
    errand = draft.errand
    if errand.doubted:
        draft.ask(Awaiting.CONFIRMATION, draft.phrase("confirm_text", value=errand.doubted))
        return
    if errand.due and not errand.closing:
        _tell(draft, errand)
    errand.due = False
    if errand.told < len(errand.facts) and not errand.closing:
        first = errand.to_write_down and errand.piece == 0
        draft.ask(Awaiting.GO_AHEAD, draft.phrase("time_to_write" if first else "ready_for_more"))
    elif errand.closing or errand.question is None:
        _close(draft, errand)
    else:
        _ask(draft, errand)


def of_errand(reply: Reply, errand: Errand, awaited: Awaiting) -> Reply:
    """The reply's fields for programs, which are the service's while its errand lasts."""
    step = errand.question.step if errand.question and not errand.closing else None
    writing = errand.to_write_down and 0 < errand.told - errand.piece <= _SMALL_PIECE
    return replace(
        reply,
        act="ask" if awaited is Awaiting.SERVICE and step else reply.act,
        step=None if awaited is Awaiting.GO_AHEAD else step,
        pending=errand.doubted if reply.act == "confirm" else None,
        values=dict(errand.values),
        wait=max(reply.wait, _TIME_TO_WRITE_S) if writing else reply.wait,
    )


def _tell(draft: Draft, errand: Errand) -> None:
    gentle = _wants_less_at_a_time(draft, errand)
    errand.piece = errand.told
    if errand.in_one and errand.told == 0 and not gentle:
        draft.tell(errand.in_one)
        errand.told = len(errand.facts)
        return
    piece = errand.facts[errand.told : errand.told + (_SMALL_PIECE if gentle else _USUAL_PIECE)]
    draft.tell(*piece)
    errand.told += len(piece)


def _wants_less_at_a_time(draft: Draft, errand: Errand) -> bool:
    pins = draft.profile.pins
    if pins.detail:
        return pins.detail is not Detail.BRIEF
    inferred = errand.gentle and not draft.profile.site_detail
    return inferred or draft.style.small_pieces or draft.style.wpm <= _EASED_WPM


def _ask(draft: Draft, errand: Errand) -> None:
    question, failed = errand.question, draft.dialog.repair.failed
    assert question is not None
    detail = Detail.BRIEF if draft.style.terse else draft.detail()
    wordings = question.wordings
    skill = draft.profile.skill(errand_topic(errand), draft.situation.now)
    regular = draft.profile.pins.detail or (skill.unaided and not errand.gentle)
    if question.brief and detail is Detail.BRIEF and regular and not draft.fuller:
        wordings = (question.brief, *wordings)
    fresh = next((wording for wording in wordings if sentence(wording) not in failed), None)
    explains = draft.fuller or (detail is Detail.COACH and question.step)
    if question.help and explains and (errand.helped or sentence(question.help) not in failed):
        draft.remark(question.help)
    draft.ask(Awaiting.SERVICE, fresh or draft.afresh(wordings[0] if wordings else ""))


def _close(draft: Draft, errand: Errand) -> None:
    """The poll comes first, so that the answer to the closing question always ends it."""
    if draft.situation.dialog.awaiting is not Awaiting.VERDICT:
        errand.polling = draft.profile.errands_closed % _POLL_EVERY == _POLL_EVERY - 1
    errand.closing = True
    key = "use_it_again" if errand.polling else f"closing_{errand.purpose}"
    draft.ask(Awaiting.VERDICT, draft.phrase(key))
