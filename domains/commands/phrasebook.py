"""The templates of `catalog.yml`, and what they match at a place in an utterance."""

from functools import cache
from typing import Literal

from msgspec import Struct

from domains.commands.catalog import wordings
from domains.commands.data import load
from domains.commands.words import Utterance
from domains.language.templates import Reach, Template

Section = Literal["certain", "unless_answer", "doubtful"]

_MOST_COURTESIES = 6  # in a row, so that a long run of them cannot make matching quadratic


class Phrase(Struct, frozen=True):
    intent: str
    span: range  # with the courtesies around it
    slot: str
    taken: range
    length: int  # without the courtesies


def phrases_at(utterance: Utterance, start: int, section: Section) -> list[Phrase]:
    """All that match from this word on, the longest first, and then the most literal."""
    phrases = [
        Phrase(intent, range(start, stop), reach.slot, reach.taken, reach.stop - opening)
        for opening in sorted(past("opening", utterance, start))
        for intent, template in templates(section).items()
        for reach in sorted(template.reaches(utterance, opening), key=_literal_first)
        for stop in past("closing", utterance, reach.stop)
    ]
    return sorted(phrases, key=lambda p: (-p.span.stop, len(p.taken), p.slot != "step", -p.length))


def past(courtesy: str, utterance: Utterance, start: int) -> set[int]:
    """The positions that repeating this rule can lead to, the start included."""
    reached = latest = {start}
    for _ in range(_MOST_COURTESIES):
        latest = {r.stop for at in latest for r in rule(courtesy).reaches(utterance, at)} - reached
        reached = reached | latest
    return reached


def is_only(name: str, utterance: Utterance, span: range) -> bool:
    """Whether these words are nothing but that rule, once or more."""
    return span.stop in past(name, utterance, span.start)


def rule(name: str) -> Template:
    return rules()[name]


@cache
def templates(section: str) -> dict[str, Template]:
    sources = wordings(section) | load("phrases.yml").get(section, {})
    return {intent: Template.parse(source, rules()) for intent, source in sources.items()}


@cache
def rules() -> dict[str, Template]:
    defined: dict[str, Template] = {}
    for name, source in load("phrases.yml")["rules"].items():
        defined[name] = Template.parse(source, defined)
    return defined


def _literal_first(reach: Reach) -> tuple[int, str, int]:
    return len(reach.taken), reach.slot, reach.taken.start
