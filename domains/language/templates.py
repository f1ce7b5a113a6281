"""The engine of every grammar: a small pattern language over words, in hassil's syntax.

    (go|step) back          either
    go back [a step]        optional
    <speak> slower          a rule, defined above it
    go to {step}            a slot: it takes a span, and says which
    {sorry} sixty           a slot that is named for a rule takes what the rule matches

hassil itself matches characters against fixed lists. Ours must take spans from recognisers, such as
numbers and step names, and say how far each match reaches, so that several can share an utterance.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from domains.language.doc import Doc
from domains.language.lexicon import read_words

Spans = Callable[[Doc, str, int], Iterable[int]]
"""Given a slot's name and where it starts, each place at which it may stop."""

_SYNTAX = re.compile(r"[()\[\]|]|[^\s()\[\]|]+")
_CLOSERS = {"(": ")", "[": "]"}
_LONGEST_SLOT_WORDS = 8
_ANY = ""  # stands for a first word that cannot be told in advance
_NOTHING = " "  # and for matching with no words at all


class Reach(NamedTuple):
    """One way of matching: where it stops, and the name and span of each slot."""

    stop: int
    slots: tuple[tuple[str, range], ...] = ()

    def span(self, name: str | None = None) -> range:
        """What the first slot of that name took, or the first of any. Empty if there is none."""
        return next((span for slot, span in self.slots if name in (None, slot)), range(0))


def any_words(doc: Doc, slot: str, start: int) -> Iterator[int]:
    """{words} takes all that follows. Any other slot takes a few words of one clause."""
    if slot == "words":
        yield from range(max(start + 1, len(doc)), len(doc) + 1)
        return
    for stop in range(start + 1, min(len(doc), start + _LONGEST_SLOT_WORDS) + 1):
        yield stop
        if doc.follows_punctuation(stop):
            return


class _Slot(NamedTuple):
    name: str
    rule: "Template | None"

    def reaches(self, doc: Doc, start: int, spans: Spans) -> list[Reach]:
        if self.rule:
            stops: Iterable[int] = (reach.stop for reach in self.rule.reaches(doc, start, spans))
        else:
            stops = spans(doc, self.name, start)
        return [Reach(stop, ((self.name, range(start, stop)),)) for stop in stops]


class Template:
    """Alternative sequences of words, slots and templates, indexed by their first word."""

    def __init__(self, options: "Iterable[Sequence[_Part]]") -> None:
        self._options: dict[str, list[Sequence[_Part]]] = defaultdict(list)
        self.first_words: set[str] = set()
        for option in options:
            words = _first_words(option)
            self.first_words |= words
            for word in {_ANY} if _ANY in words else words - {_NOTHING}:
                self._options[word].append(option)

    @classmethod
    def parse(cls, source: str, rules: Mapping[str, "Template"]) -> "Template":
        """Each line of the source is one more alternative."""
        return cls([option for line in source.splitlines() for option in _parse_line(line, rules)])

    def reaches(self, doc: Doc, start: int, spans: Spans = any_words) -> set[Reach]:
        """Every way in which it matches from this word on."""
        options, word = self._options.get(_ANY, []), doc.word(start)
        if word and word in self._options:
            options = options + self._options[word]
        found = {Reach(start)} if _NOTHING in self.first_words else set()
        for option in options:
            found.update(_follow(option, doc, start, spans))
        return found

    def may_change(self, doc: Doc, reaches: Iterable[Reach]) -> bool:
        """False for an optional part that none of the next words begins, as most are."""
        first = self.first_words
        if _ANY in first or _NOTHING not in first:
            return True
        return any(doc.word(reach.stop) in first for reach in reaches)

    def stops(self, doc: Doc, start: int) -> set[int]:
        return {reach.stop for reach in self.reaches(doc, start)}

    def occurs(self, doc: Doc, span: range) -> bool:
        return any(stop <= span.stop for at in span for stop in self.stops(doc, at))


_Part = str | _Slot | Template


@cache
def templates_of(path: Path, section: str) -> dict[str, Template]:
    """The templates under one heading of a YAML file, which may use those under its `rules`."""
    parsed: dict[str, Template] = {}
    rules = parsed if section == "rules" else templates_of(path, "rules")
    for name, source in read_words(path)[section].items():
        parsed[name] = Template.parse(source, rules)
    return parsed


def _follow(sequence: Sequence[_Part], doc: Doc, start: int, spans: Spans) -> Iterable[Reach]:
    reaches = {Reach(start)}
    for part in sequence:
        if isinstance(part, str):
            reaches = {Reach(stop + 1, slots) for stop, slots in reaches if doc.word(stop) == part}
        elif not isinstance(part, Template) or part.may_change(doc, reaches):
            reaches = {
                Reach(further.stop, slots + further.slots)
                for stop, slots in reaches
                for further in part.reaches(doc, stop, spans)
            }
        if not reaches:
            break
    return reaches


def _first_words(sequence: Sequence[_Part]) -> set[str]:
    """The words that it can begin with, looking past any parts that are optional."""
    words: set[str] = set()
    for part in sequence:
        template = part.rule if isinstance(part, _Slot) else part
        if not isinstance(template, Template):
            return words | {template or _ANY}
        words |= template.first_words - {_NOTHING}
        if _NOTHING not in template.first_words:
            return words
    return words | {_NOTHING}


def _parse_line(line: str, rules: Mapping[str, Template]) -> list[list[_Part]]:
    try:
        return _parse(iter(_SYNTAX.findall(line)), rules, closer=None) if line.strip() else []
    except ValueError as error:
        raise ValueError(f"In the template {line!r}: {error}") from None


def _parse(
    pieces: Iterator[str], rules: Mapping[str, Template], closer: str | None
) -> list[list[_Part]]:
    options: list[list[_Part]] = [[]]
    for piece in pieces:
        if piece == closer:
            return [*options, []] if closer == "]" else options
        if piece == "|":
            options.append([])
        elif piece in _CLOSERS:
            options[-1].append(Template(_parse(pieces, rules, _CLOSERS[piece])))
        else:
            options[-1] += _parts(piece, rules)
    if closer:
        raise ValueError(f"{closer} is missing.")
    return options


def _parts(piece: str, rules: Mapping[str, Template]) -> list[_Part]:
    name = piece[1:-1]
    if piece in _CLOSERS.values():
        raise ValueError(f"{piece} closes nothing.")
    if piece.startswith("{"):
        return [_Slot(name, rules.get(name))]
    if not (name and piece.startswith("<")):
        return [*_spelt_out(piece)]
    if name not in rules:
        raise ValueError(f"the rule {piece} is not defined above it.")
    return [rules[name]]


@cache
def _spelt_out(word: str) -> list[str]:
    return Doc(word).words
