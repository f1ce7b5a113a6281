"""Commands about the conversation itself. Most of them work in any task."""

from domains.meaning import Command, Request
from policies import repair
from policies.checklist import answers
from policies.checklist.escalation import fail, say_what_is_wanted
from policies.dispatch import handles
from policies.draft import Draft
from policies.effects import Label, SignIn
from policies.questions import Pause
from policies.state import Ended
from policies.wording.times import time_of_day
from user_models.skill import Detail


@handles(Command.REPEAT)
def repeat(draft: Draft, request: Request) -> None:
    draft.repeating = True


@handles(Command.PUZZLED)
def rephrase(draft: Draft, request: Request) -> None:
    """What was stated is stated again, as it may hold a warning; the question is put anew."""
    last, step = draft.dialog.repeatable, draft.step
    if not draft.fuller:  # the turn did not score low, or nothing scores turns
        draft.repeating = True
        return
    draft.tell(*last.substance)
    if step and step.warning in last.prompt:
        draft.tell(step.warning)
    if step and not draft.asked.lapses:
        fail(draft)
        offered_a_way_out = draft.prompt or any(each.lapses for each in draft.task.standing)
        if draft.detail() is not Detail.BRIEF and not offered_a_way_out:
            say_what_is_wanted(draft, step)  # after a brief question, the full one is enough


@handles(Command.WAIT)
def wait(draft: Draft, request: Request) -> None:
    draft.ask(Pause(), draft.phrase("waiting"))


@handles(Command.ASIDE)
def aside(draft: Draft, request: Request) -> None:
    """Talk meant for someone else is no failure, and does not end a pause."""
    if isinstance(draft.asked, Pause):
        draft.ask(Pause())
    else:
        draft.remark(draft.phrase("aside"))


@handles(Command.TIME)
def tell_time(draft: Draft, request: Request) -> None:
    draft.say("time", time=time_of_day(draft.situation.plant.local_time))


@handles(Command.GREET)
def greet(draft: Draft, request: Request) -> None:
    draft.remark(draft.phrase("hello"))


@handles(Command.THANKS, Command.PRAISE)
def acknowledge(draft: Draft, request: Request) -> None:
    praised = request.command is Command.PRAISE
    draft.effects += [Label(5)] if praised else []
    if not draft.situation.meaning.answers:
        draft.remark(draft.phrase("glad_it_helped" if praised else "welcome"))


@handles(Command.COMPLAIN)
def apologise(draft: Draft, request: Request) -> None:
    repair.apologise(draft)


@handles(Command.INTRODUCE)
def introduce(draft: Draft, request: Request) -> None:
    situation, meaning = draft.situation, draft.situation.meaning
    if request.words.casefold() == situation.name.casefold():
        draft.say("hello_name", name=request.words)
    elif situation.utterance.identity == "proven":
        draft.say("signed_in_elsewhere", name=situation.name)
    else:
        draft.effects.append(SignIn(request.words, then=meaning.for_another_run()))


@handles(Command.STOP)
def stop(draft: Draft, request: Request) -> None:
    answers.drop_unconfirmed(draft)
    unfinished = draft.in_run and draft.run.status == "open"
    draft.ask(Ended(), draft.phrase("stopped" if unfinished else "goodbye"))


@handles(Command.ABANDON)
def abandon(draft: Draft, request: Request) -> None:
    if draft.run.status == "complete":
        stop(draft, request)
    else:
        draft.run.status = "abandoned"
        draft.ask(Ended(), draft.phrase("abandoned"))
