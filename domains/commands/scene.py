"""What the search for commands works with, and what it finds."""

from collections.abc import Callable, Sequence
from functools import cached_property

from msgspec import Struct

from domains.checklist.step import Step
from domains.commands.catalog import having
from domains.commands.words import Utterance
from domains.domain import Domain
from domains.meaning import Command, Focus, Meaning, Request

Classify = Callable[[str], tuple[str, float]]
"""Gives a text's likeliest intent, and its probability."""

WITH_REASON = having("takes_reason")
# Remarks that can come with anything, and leave its meaning as it is.
COURTESIES = having("courtesy")
SETTINGS = (
    Command.SLOWER,
    Command.FASTER,
    Command.LOUDER,
    Command.QUIETER,
    Command.MORE_DETAIL,
    Command.LESS_DETAIL,
)
# These too are about how the agent speaks, but have no opposite to be mistaken for.
ABOUT_THE_AGENT = (
    Command.NEW_HERE,
    Command.MORE_TIME,
    Command.CONFIRM_MORE,
    Command.CONFIRM_LESS,
    Command.ADAPT,
)


class Found(Struct, frozen=True):
    """A stretch of the utterance that is not an answer."""

    span: range
    request: Request | None = None  # none for an idle remark, or a yes or no
    assent: bool | None = None
    guessed: bool = False
    rivals: tuple[str, ...] = ()  # the steps that it might be about, if there are several

    @property
    def command(self) -> Command | None:
        return self.request.command if self.request else None


class Scene(Struct, frozen=True, dict=True):
    """One utterance, and all that bears on its meaning."""

    utterance: Utterance
    domain: Domain | None
    focus: Focus
    classify: Classify
    is_known_person: Callable[[str], bool]

    @cached_property
    def step(self) -> Step | None:
        """The step being asked."""
        return self.domain.step(self.focus.step) if self.domain and self.focus.step else None

    @property
    def is_revisit(self) -> bool:
        """Whether the step being asked already has a value, which they may keep."""
        return self.focus.expects == "value" and self.focus.step in self.focus.values

    @cached_property
    def _understood(self) -> dict[str, Meaning]:
        """The search asks about the same words several times."""
        return {}

    def understand(self, text: str, focus: Focus | None = None) -> Meaning:
        if self.domain is None or not text:
            return Meaning(rest=text)
        if focus is not None:
            return self.domain.understand(text, focus)
        if text not in self._understood:
            self._understood[text] = self.domain.understand(text, self.focus)
        return self._understood[text]

    def gaps(self, found: Sequence[Found]) -> list[range]:
        """The stretches that are left between these."""
        spans = sorted((each.span for each in found), key=lambda span: span.start)
        starts = [0, *(span.stop for span in spans)]
        stops = [*(span.start for span in spans), len(self.utterance.words)]
        return [gap for gap in map(range, starts, stops) if gap]

    def text_of(self, spans: Sequence[range], joint: str = ", ") -> str:
        """These stretches as one text, less the "and" that tied each to a command."""
        utterance = self.utterance
        trimmed = [utterance.without("conjunctions", s) if s.start else s for s in spans]
        return joint.join(utterance.verbatim(span) for span in trimmed if span)
