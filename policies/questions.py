"""The questions that any task may ask. Those of one kind of task are in its folder."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from domains.meaning import Command, Meaning, Request
from policies import dispatch
from policies.draft import Draft
from policies.state import Dialog, OpenQuestion
from policies.wording.steps import the


class AskTask(OpenQuestion, Struct, frozen=True, tag=True):
    awaiting, expects = "domain", "domain"

    def prompt(self, draft: Draft) -> list[str]:
        return [draft.phrase("how_may_i_help")]


class ReadyForMore(OpenQuestion, Struct, frozen=True, tag=True):
    awaiting, expects = "more", "go_ahead"

    def prompt(self, draft: Draft) -> list[str]:
        return [draft.phrase("ready_for_more")]


class Pause(OpenQuestion, Struct, frozen=True, tag=True, omit_defaults=True):
    awaiting, act, expects = "return", "wait", "go_ahead"
    asleep: Literal["asked", "by_itself"] | None = None  # and so all talk is ignored
    possible_wake_attempts: int = 0

    def prompt(self, draft: Draft) -> list[str]:
        return [draft.phrase("sleeping" if self.asleep else "still_paused")]


def asleep(dialog: Dialog) -> Literal["asked", "by_itself"] | None:
    return dialog.question.asleep if isinstance(dialog.question, Pause) else None


class Consent(OpenQuestion, Struct, frozen=True, tag=True):
    """To carry out a command that was only guessed, or that cannot be undone."""

    awaiting, rank, lapses = "consent", 1, True
    request: Request

    def prompt(self, draft: Draft) -> list[str]:
        return [_worded(draft, "consent_to", self.request)]

    def take(self, draft: Draft, meaning: Meaning) -> Meaning:
        command = self.request.command
        if meaning.assent or (meaning.assent is None and self._is_said_again(draft, meaning)):
            dispatch.carry_out(draft, self.request)
            others = tuple(each for each in meaning.requests if each.command is not command)
            return replace(meaning, assent=None, requests=others)
        if command is Command.INTRODUCE:
            draft.remark(draft.phrase("name_not_taken"))
        elif meaning.assent is False:
            draft.remark(draft.phrase("never_mind"))
        return replace(meaning, assent=None)

    def _is_said_again(self, draft: Draft, meaning: Meaning) -> bool:
        """A second guess, from other words, does not confirm the first."""
        same = (each for each in meaning.requests if each.command is self.request.command)
        return any(draft.situation.has("same_words") or not each.doubtful for each in same)


class AskWords(OpenQuestion, Struct, frozen=True, tag=True):
    """For the note or the reason that a command lacks."""

    awaiting, expects, rank, lapses = "words", "note", 1, True
    request: Request

    def prompt(self, draft: Draft) -> list[str]:
        return [_worded(draft, "words_for", self.request)]

    def take(self, draft: Draft, meaning: Meaning) -> Meaning:
        if meaning.assent is False:
            draft.remark(draft.phrase("never_mind"))
        requests = (
            replace(self.request, words=each.words) if each.command is Command.NOTE else each
            for each in meaning.requests
        )
        return replace(meaning, assent=None, requests=tuple(requests))


def _worded(draft: Draft, prefix: str, request: Request) -> str:
    step = draft.domain.step(request.step) if request.step else draft.step
    key = f"{prefix}_{request.command.value}"
    return draft.phrase(key, step=the(step) if step else "it", words=request.words)
