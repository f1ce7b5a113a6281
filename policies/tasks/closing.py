"""The questions that close any task."""

from msgspec import Struct
from msgspec.structs import replace

from domains.meaning import Command, Meaning, Request
from policies import dispatch
from policies.draft import Draft
from policies.effects import Verdict, WouldReturn
from policies.state import OpenQuestion
from policies.tasks import stack

_IMPLIED = {Command.COMPLAIN: False, Command.THANKS: True, Command.PRAISE: True}
_NOT_ABOUT_THE_RUN = {*_IMPLIED, Command.GO_ON, Command.GREET, Command.ABANDON}
_FAREWELLS = {True: "glad", False: "sorry_not_helped", None: "goodbye"}


class AskVerdict(OpenQuestion, Struct, frozen=True, tag=True):
    """ "Have I helped you?". Its answer ends the task."""

    awaiting = "verdict"

    def prompt(self, draft: Draft) -> list[str]:
        if service := draft.dialog.service:
            return [draft.phrase(f"closing_{service.purpose}")]
        return [
            draft.phrase(
                "was_i_helpful" if draft.fuller and draft.asked == self else "closing_help"
            )
        ]

    def take(self, draft: Draft, meaning: Meaning) -> Meaning | None:
        helped = _verdict_in(meaning)
        if not meaning.matter and _goes_on(draft, meaning):
            return meaning
        draft.effects += [] if helped is None else [Verdict(helped)]
        if meaning.matter:
            return meaning
        if draft.dialog.service:
            draft.profile = replace(draft.profile, errands_closed=draft.profile.errands_closed + 1)
        for request in meaning.requests if draft.in_run else ():
            if request.command.has("is_kept") and not request.doubtful:
                dispatch.carry_out(draft, request)
        stack.finish(draft, _FAREWELLS[helped])
        return None


class AskToReturn(OpenQuestion, Struct, frozen=True, tag=True):
    """ "Would you use this again?". It comes first, so that a verdict is always the last word."""

    awaiting = "verdict"

    def prompt(self, draft: Draft) -> list[str]:
        return [draft.phrase("use_it_again")]

    def take(self, draft: Draft, meaning: Meaning) -> Meaning | None:
        if _goes_on(draft, meaning):
            return meaning
        would = _verdict_in(meaning)
        draft.effects += [] if would is None else [WouldReturn(would)]
        draft.ask(AskVerdict())
        return None


def _verdict_in(meaning: Meaning) -> bool | None:
    """In so many words, or by implication."""
    implied = (helped for command, helped in _IMPLIED.items() if command in meaning.sure_commands)
    helped = next(implied, False if Command.WRONG in meaning.sure_commands else None)
    return helped if meaning.assent is None else meaning.assent


def _goes_on(draft: Draft, meaning: Meaning) -> bool:
    """Whether they have turned back to the task, and not answered."""
    if not draft.in_run:
        if Command.INTRODUCE in meaning.sure_commands:
            return True
        return _verdict_in(meaning) is None and Command.STOP in meaning.commands
    sure = [request for request in meaning.requests if not request.doubtful]
    if meaning.answers or meaning.problem or any(request.step for request in sure):
        return True
    about_helping = meaning.assent is not None or draft.situation.has("helping")
    about_the_run = meaning.concern or meaning.sure_commands - _NOT_ABOUT_THE_RUN
    return Request(Command.NOTE) in sure or bool(about_the_run and not about_helping)
