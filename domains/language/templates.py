"""A small pattern language over words.

    (go|step) back          either
    go back [a step]        optional
    <speak> slower          a rule, defined once
    go to {step}            a slot, which takes some words; a template has at most one

Templates may hold contractions, which are spelt out just as an utterance's are.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from msgspec import Struct

from domains.commands.words import Utterance, spell_out

_TOKEN = re.compile(r"[()\[\]|]|[^\s()\[\]|]+")
_CLOSERS = {"(": ")", "[": "]"}
_LONGEST_SLOT_WORDS = 8
_ANY = ""  # stands for a first word that cannot be told in advance
_NOTHING = " "  # and for matching with no words at all


class Reach(NamedTuple):
    """One way of matching: where it stops, and what its slot took."""

    stop: int
    slot: str = ""
    taken: range = range(0)


class _Slot(Struct, frozen=True):
    name: str

    def reaches(self, utterance: Utterance, start: int) -> Iterator[Reach]:
        length = len(utterance.words)
        if self.name == "words":  # all that follows, whatever its punctuation
            if start < length:
                yield Reach(length, self.name, range(start, length))
            return
        for stop in range(start + 1, min(length, start + _LONGEST_SLOT_WORDS) + 1):
            yield Reach(stop, self.name, range(start, stop))
            if stop < length and utterance.words[stop].after_pause:
                return


class Template:
    """Alternative sequences of words, slots and templates, indexed by their first word."""

    def __init__(self, options: "list[list[str | _Slot | Template]]") -> None:
        self._options: dict[str, list[list[str | _Slot | Template]]] = defaultdict(list)
        self.first_words: set[str] = set()
        for option in options:
            words = _first_words(option)
            self.first_words |= words
            for word in {_ANY} if words & {_ANY, _NOTHING} else words:
                self._options[word].append(option)

    @classmethod
    def parse(cls, source: str, rules: Mapping[str, "Template"]) -> "Template":
        """Each line of the source is one more alternative."""
        lines = [line for line in source.splitlines() if line.strip()]
        return cls([option for line in lines for option in _parse_line(line, rules)])

    def reaches(self, utterance: Utterance, start: int) -> set[Reach]:
        """Every way in which it matches from this word on."""
        word = utterance.plain[start] if start < len(utterance.plain) else None
        options = self._options.get(_ANY, [])
        if word in self._options:
            options = options + self._options[word]
        if not options:
            return set()
        return {reach for option in options for reach in _follow(option, utterance, start)}

    def occurs(self, utterance: Utterance, span: range) -> bool:
        return any(r.stop <= span.stop for at in span for r in self.reaches(utterance, at))


_Sequence = list[str | _Slot | Template]


def _follow(sequence: _Sequence, utterance: Utterance, start: int) -> list[Reach]:
    reaches = [Reach(start)]
    for part in sequence:
        if isinstance(part, str):
            reaches = [
                Reach(stop + 1, slot, taken)
                for stop, slot, taken in reaches
                if utterance.plain[stop : stop + 1] == [part]
            ]
        else:
            reaches = [
                further if further.slot else Reach(further.stop, slot, taken)
                for stop, slot, taken in reaches
                for further in part.reaches(utterance, stop)
            ]
        if not reaches:
            break
    return reaches


def _first_words(sequence: _Sequence) -> set[str]:
    """The words that it can begin with, looking past any parts that are optional."""
    words: set[str] = set()
    for part in sequence:
        if not isinstance(part, Template):
            return words | {part if isinstance(part, str) else _ANY}
        words |= part.first_words - {_NOTHING}
        if _NOTHING not in part.first_words:
            return words
    return words | {_NOTHING}


def _parse_line(line: str, rules: Mapping[str, Template]) -> list[_Sequence]:
    try:
        return _parse(iter(_TOKEN.findall(line)), rules, closer=None)
    except ValueError as error:
        raise ValueError(f"In the template {line!r}: {error}") from None


def _parse(
    tokens: Iterator[str], rules: Mapping[str, Template], closer: str | None
) -> list[_Sequence]:
    options: list[_Sequence] = [[]]
    for token in tokens:
        if token == closer:
            return [*options, []] if closer == "]" else options
        if token == "|":
            options.append([])
        elif token in _CLOSERS:
            options[-1].append(Template(_parse(tokens, rules, _CLOSERS[token])))
        else:
            options[-1] += _parts(token, rules)
    if closer:
        raise ValueError(f"{closer} is missing.")
    return options


def _parts(token: str, rules: Mapping[str, Template]) -> _Sequence:
    if token in _CLOSERS.values():
        raise ValueError(f"{token} closes nothing.")
    if token.startswith("{"):
        return [_Slot(token.strip("{}"))]
    if not token.startswith("<"):
        return [*spell_out(token)]
    if token.strip("<>") not in rules:
        raise ValueError(f"the rule {token} is not defined above it.")
    return [rules[token.strip("<>")]]
