"""Moves about the conversation itself: how it sounds, pausing it, ending it."""

from domains.meaning import Command, Matter, Request
from policies.draft import Draft
from policies.escalation import fail, say_what_is_wanted
from policies.moves import answers
from policies.state import Awaiting
from policies.turn import Label, Note, SignIn, Verdict
from user_models.skill import Detail


def repeat(draft: Draft, request: Request) -> None:
    draft.repeating = True


def rephrase(draft: Draft, request: Request) -> None:
    """What was stated is stated again, as it may hold a warning; the question is put anew."""
    last, step = draft.dialog.repeatable, draft.step
    if not draft.fuller:  # the turn did not score low, or nothing scores turns
        draft.repeating = True
        return
    draft.tell(*last.substance)
    if step and step.warning in last.prompt:
        draft.tell(step.warning)
    if step and not (draft.dialog.proposal or draft.dialog.lesson):
        fail(draft)
        if draft.detail() is not Detail.BRIEF and not (draft.dialog.proposal or draft.prompt):
            say_what_is_wanted(draft, step)  # after a brief question, the full one is enough


def note(draft: Draft, request: Request) -> None:
    if request.words:
        draft.effects.append(Note(request.words, request.step))
        draft.say("noted")
    else:
        draft.dialog.proposal = request


def wait(draft: Draft, request: Request) -> None:
    draft.dialog.lesson = None
    draft.ask(Awaiting.RETURN, draft.phrase("waiting"))


def aside(draft: Draft, request: Request) -> None:
    """Talk meant for someone else is no failure, and does not end a pause."""
    if draft.situation.dialog.awaiting is Awaiting.RETURN:
        draft.ask(Awaiting.RETURN, draft.phrase("still_paused"))
    else:
        draft.remark(draft.phrase("aside"))


def greet(draft: Draft, request: Request) -> None:
    draft.remark(draft.phrase("hello"))


def thank(draft: Draft, request: Request) -> None:
    if not draft.situation.meaning.answers:
        draft.remark(draft.phrase("welcome"))


def praise(draft: Draft, request: Request) -> None:
    draft.effects.append(Label(5))
    if not draft.situation.meaning.answers:
        draft.remark(draft.phrase("glad_it_helped"))


def introduce(draft: Draft, request: Request) -> None:
    if request.words.casefold() == draft.situation.name.casefold():
        draft.say("hello_name", name=request.words)
    elif draft.situation.utterance.identity == "proven":
        draft.say("signed_in_elsewhere", name=draft.situation.name)
    else:
        draft.effects.append(SignIn(request.words))


def stop(draft: Draft, request: Request) -> None:
    answers.drop_pending(draft)
    unfinished = draft.maybe_run is not None and draft.run.status == "open"
    draft.ask(Awaiting.OPENING, draft.phrase("stopped" if unfinished else "goodbye"))


def sign_out(draft: Draft, matter: Matter) -> None:
    """On a shared headset, whoever speaks after the end of a conversation is asked their name."""
    identity = draft.situation.utterance.identity
    if identity == "proven":
        draft.say("signed_in_elsewhere", name=draft.situation.name)
        return
    if identity == "shared":
        draft.say("signed_out")
    stop(draft, Request(Command.STOP))
    if identity == "shared" and draft.maybe_run and draft.run.status == "open":
        draft.ask(
            Awaiting.OPENING, draft.phrase("readings_saved" if draft.run.has_begun else "goodbye")
        )


def abandon(draft: Draft, request: Request) -> None:
    if draft.run.status == "complete":
        stop(draft, request)
        return
    draft.run.status = "abandoned"
    draft.ask(Awaiting.OPENING, draft.phrase("abandoned"))


def hear_verdict(draft: Draft, helped: bool | None) -> None:
    if helped is not None:
        draft.effects.append(Verdict(helped))
    key = {True: "glad", False: "sorry_not_helped", None: "goodbye"}[helped]
    draft.ask(Awaiting.OPENING, draft.phrase(key))
