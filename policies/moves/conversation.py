"""Moves about the conversation itself: how it sounds, pausing it, ending it."""

from domains.meaning import Command, Request
from policies.draft import Draft
from policies.state import Awaiting
from policies.turn import Note, SignIn, Verdict
from policies.wording.phrasebook import series
from policies.wording.steps import in_full
from user_models.expertise import Detail


def repeat(draft: Draft, request: Request) -> None:
    """Word for word. Asked a second time, it is put more fully."""
    visit = draft.dialog.visit
    if visit:
        visit.repeats += 1
    draft.repeating = not (visit and visit.repeats > 1 and draft.fuller)
    if visit and not draft.repeating:
        visit.introduced = False


def adjust_voice(draft: Draft, request: Request) -> None:
    """The profile has already changed. If they could not follow, they hear it again."""
    draft.say(request.command.value)
    draft.repeating = request.command in (Command.SLOWER, Command.LOUDER)


def adjust_detail(draft: Draft, request: Request) -> None:
    if visit := draft.dialog.visit:
        visit.detail = Detail.COACH if request.command is Command.MORE_DETAIL else Detail.BRIEF
        visit.stage = 0
    draft.say(request.command.value)


def note(draft: Draft, request: Request) -> None:
    if request.words:
        draft.effects.append(Note(request.words, request.step))
        draft.say("noted")
    else:
        draft.dialog.proposal = request


def wait(draft: Draft, request: Request) -> None:
    draft.ask(Awaiting.RETURN, draft.phrase("waiting"))


def aside(draft: Draft, request: Request) -> None:
    """Talk meant for someone else is no failure, and does not end a pause."""
    if draft.situation.dialog.awaiting is Awaiting.RETURN:
        draft.ask(Awaiting.RETURN, draft.phrase("still_paused"))
    else:
        draft.say("aside")


def greet(draft: Draft, request: Request) -> None:
    draft.say("hello")


def thank(draft: Draft, request: Request) -> None:
    if not draft.situation.meaning.answers:
        draft.say("welcome")


def introduce(draft: Draft, request: Request) -> None:
    if request.words.casefold() == draft.situation.name.casefold():
        draft.say("hello_name", name=request.words)
    else:
        draft.effects.append(SignIn(request.words))


def stop(draft: Draft, request: Request) -> None:
    lost = [in_full(draft.domain.step(p.answer.step), p.answer.value) for p in draft.dialog.pending]
    if lost:
        draft.say("unconfirmed", readings=series(lost))
    unfinished = draft.maybe_run is not None and draft.run.status == "open"
    draft.ask(Awaiting.OPENING, draft.phrase("stopped" if unfinished else "goodbye"))


def abandon(draft: Draft, request: Request) -> None:
    draft.run.status = "abandoned"
    draft.ask(Awaiting.OPENING, draft.phrase("abandoned"))


def hear_verdict(draft: Draft, helped: bool | None) -> None:
    if helped is not None:
        draft.effects.append(Verdict(helped))
    key = {True: "glad", False: "sorry_not_helped", None: "goodbye"}[helped]
    draft.ask(Awaiting.OPENING, draft.phrase(key))
