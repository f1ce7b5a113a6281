"""Words for the state of a thing: "leaking", "in place", "all right"."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from domains.language.lexicon import listed, read_beside
from domains.language.tokens import Token, Words, singular, stem, words

_DATA = read_beside(__file__)
_THINGS = frozenset(map(singular, listed(_DATA["things"])))
_LONGEST_WORDS = 4
GENERAL = "condition"


class Sense(NamedTuple):
    aspect: str  # a heading under `states` in states.yml
    side: bool  # which of the aspect's two ends
    good: bool | None  # None where neither end is the better one

    def opposite(self) -> "Sense":
        return Sense(self.aspect, not self.side, None if self.good is None else not self.good)


class State(NamedTuple):
    end: int
    senses: tuple[Sense, ...]
    is_thing: bool  # a fault named by a noun: "a leak"

    @property
    def is_fault(self) -> bool:
        return all(sense.good is False for sense in self.senses)


@cache
def _index() -> tuple[dict[Words, list[Sense]], dict[Words, list[Sense]]]:
    exact = set(listed(_DATA["exact"]))
    written: defaultdict[Words, list[Sense]] = defaultdict(list)
    stemmed: defaultdict[Words, list[Sense]] = defaultdict(list)
    for aspect, sides in _DATA["states"].items():
        for side, text in sides.items():
            sense = Sense(aspect, side in ("good", "one"), {"good": True, "bad": False}.get(side))
            for phrase in listed(text):
                if phrase in exact:
                    written[words(phrase)].append(sense)
                else:
                    stemmed[tuple(map(stem, words(phrase)))].append(sense)
    return dict(written), dict(stemmed)


def state_at(tokens: Sequence[Token], start: int) -> State | None:
    """The longest word or phrase for a state from `start`."""
    written, stemmed = _index()
    for end in range(min(len(tokens), start + _LONGEST_WORDS), start, -1):
        said = tuple(token.word for token in tokens[start:end])
        senses = written.get(said) or stemmed.get(tuple(map(stem, said)))
        if senses and not any(token.follows_pause for token in tokens[start + 1 : end]):
            return State(end, tuple(senses), singular(said[-1]) in _THINGS)
    return None
