"""The templates of `catalog.yml`, and what they match at a place in an utterance."""

from functools import cache
from pathlib import Path
from typing import Literal

from msgspec import Struct

from domains.commands.catalog import wordings
from domains.language.doc import Doc
from domains.language.lexicon import read_words
from domains.language.templates import Reach, Template, templates_of

Section = Literal["certain", "unless_answer", "doubtful"]

_PHRASES = Path(__file__).with_name("phrases.yml")
_MOST_COURTESIES = 6  # in a row, so that a long run of them cannot make matching quadratic


class Phrase(Struct, frozen=True):
    intent: str
    span: range  # with the courtesies around it
    slot: str
    taken: range
    length: int  # without the courtesies


def phrases_at(doc: Doc, start: int, section: Section) -> list[Phrase]:
    """All that match from this word on, the longest first, and then the most literal."""
    phrases = [
        Phrase(intent, range(start, stop), _slot(reach), reach.span(), reach.stop - opening)
        for opening in sorted(past("opening", doc, start))
        for intent, template in templates(section).items()
        for reach in sorted(template.reaches(doc, opening), key=_literal_first)
        for stop in past("closing", doc, reach.stop)
    ]
    return sorted(phrases, key=_best_first)


def _best_first(phrase: Phrase) -> tuple[int, ...]:
    looseness = {"step": 0, "any": 2}.get(phrase.slot, 1)
    return -phrase.span.stop, len(phrase.taken), looseness, -phrase.length


def past(courtesy: str, doc: Doc, start: int) -> set[int]:
    """The positions that repeating this rule can lead to, the start included."""
    reached = latest = {start}
    for _ in range(_MOST_COURTESIES):
        latest = {stop for at in latest for stop in rule(courtesy).stops(doc, at)} - reached
        reached = reached | latest
    return reached


def is_only(name: str, doc: Doc, span: range) -> bool:
    """Whether these words are nothing but that rule, once or more."""
    return span.stop in past(name, doc, span.start)


def rule(name: str) -> Template:
    return rules()[name]


@cache
def templates(section: str) -> dict[str, Template]:
    sources = wordings(section) | read_words(_PHRASES).get(section, {})
    return {intent: Template.parse(source, rules()) for intent, source in sources.items()}


def rules() -> dict[str, Template]:
    return templates_of(_PHRASES, "rules")


def _slot(reach: Reach) -> str:
    return reach.slots[0][0] if reach.slots else ""


def _literal_first(reach: Reach) -> tuple[int, str, int]:
    return len(reach.span()), _slot(reach), reach.span().start
