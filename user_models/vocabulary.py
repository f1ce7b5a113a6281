"""A person's own words. Nobody else's conversation is changed by them."""

from __future__ import annotations

from msgspec import Struct, field
from msgspec.structs import replace

from user_models.evidence import Topic

_PHRASES_KEPT = 200


class Phrase(Struct, frozen=True, omit_defaults=True):
    """A phrase that we did not understand, and whose meaning we then learned. Never a number."""

    words: str
    meaning: str  # in plain words, for the profile
    question: str = ""  # the one that it answers; empty for a command
    value: bool | str | tuple[str, ...] | None = None
    command: str = ""


class Vocabulary(Struct, frozen=True, omit_defaults=True):
    terms: dict[str, dict[str, str]] = field(default_factory=dict)  # by domain, then step
    plain_only: bool = False  # they asked what a term meant, so we volunteer no more
    phrases: tuple[Phrase, ...] = ()

    def term(self, topic: Topic) -> str:
        """What they call the step, or were taught to. Empty if neither."""
        return self.terms.get(topic.domain, {}).get(topic.step or "", "")

    def calling(self, topic: Topic, term: str) -> Vocabulary:
        assert topic.step is not None
        terms = self.terms.get(topic.domain, {}) | {topic.step: term}
        return replace(self, terms=self.terms | {topic.domain: terms})

    def learning(self, new: Phrase) -> Vocabulary:
        others = (p for p in self.phrases if (p.words, p.question) != (new.words, new.question))
        return replace(self, phrases=(*others, new)[-_PHRASES_KEPT:])

    def without(self, words: str) -> Vocabulary:
        return replace(self, phrases=tuple(p for p in self.phrases if p.words != words))
