"""Tells whether an utterance is the rest of the one before: "fifty ... six"."""

import re
from itertools import dropwhile, takewhile
from typing import Literal

from msgspec import Struct

from voice.numerals import in_words, words_of
from voice.word_lists import WORDS

Link = Literal["needed", "natural", "possible"]
"""needed: the first part is nothing without it, as in "minus ... five".
natural: they read as one number, as in "fifty ... six".
possible: they may be groups of one number's digits, or two numbers, as in "nine ... eighty".
"""

_UNITS = {in_words(str(n)) for n in range(1, 10)}
_ZEROS = {"zero", "oh"}
_TEENS = {in_words(str(n)) for n in range(10, 20)}
_TENS = {in_words(str(n)) for n in range(20, 100, 10)}
_VALUES = {in_words(str(n)): n for n in range(100)}
_SCALES = {"hundred", "thousand"}
_SIGNS = {"minus", "negative"}
_FIGURES = _UNITS | _ZEROS | _TEENS | _TENS
_PARTS = _FIGURES | _SCALES | _SIGNS | {"point", "and"}
_FRACTION = re.compile(r"and (a|one|three) (half|quarter)")
_MOST_DIGITS = 4  # in a number that is said in groups
_MOST_SPELLED = 9  # in one that is said digit by digit, as a meter's is


class Joined(Struct, frozen=True):
    text: str  # with its numbers in words
    link: Link


def may_go_on(text: str) -> bool:
    """Whether it ends in a round number such as "fifty", after which people often pause."""
    return bool(set(_words(text)[-1:]) & (_TENS | _SCALES))


def ends_in_number(text: str) -> bool:
    return bool(set(_words(text)[-1:]) & (_FIGURES | _SCALES))


def figures_in(text: str) -> tuple[float, ...]:
    """The value of each number word: 40 and 2 for "42"."""
    return tuple(_VALUES[word] for word in _words(text) if word in _VALUES)


def joined_number(first: str, second: str) -> Joined | None:
    """Joins two utterances if a number that ends the first can continue in the second."""
    before, after = _words(first), _words(second)
    tail = list(takewhile(_PARTS.__contains__, reversed(before)))[::-1]
    if not tail or not after or tail == ["and"]:
        return None
    # "Point five" often gets written as 0.5, but so does a reading of its own.
    padded = after[:2] == ["zero", "point"] and tail[-1] not in _SIGNS
    rest = after[1:] if padded else after
    link = _link(tail, rest)
    return Joined(" ".join(before + rest), "possible" if padded else link) if link else None


def _link(tail: list[str], after: list[str]) -> Link | None:
    head = list(takewhile(_PARTS.__contains__, after))
    if not head or head[0] in _SIGNS or ("point" in tail and "point" in head):
        return None
    if tail[-1] in _SIGNS:
        return "needed"
    if head[0] in {"point", *_SCALES} or _FRACTION.match(" ".join(after)):
        return "natural"
    whole = list(
        takewhile(lambda word: word not in ("point", "and"), dropwhile("and".__eq__, head))
    )
    if not whole or (_SCALES & set(whole) and "thousand" not in tail[-2:]):
        return None
    if tail[-1] in ("point", "and"):
        return "needed" if _digits(whole) <= 2 or "thousand" in tail else None
    return _link_between_figures(tail, whole, led_by_and=head[0] == "and")


def _link_between_figures(tail: list[str], whole: list[str], led_by_and: bool) -> Link | None:
    if tail[-1] in _SCALES:
        return "natural" if _digits(whole) <= (2 if tail[-1] == "hundred" else 3) else None
    if led_by_and:
        return None
    wants_unit = tail[-1] in _TENS or (tail[-1] in _ZEROS and len(tail) > 1)
    if wants_unit and len(whole) == 1 and whole[0] in _UNITS:
        return "natural"
    spelled = any(len(part) > 1 and set(part) <= _UNITS | _ZEROS for part in (tail, whole))
    short = _digits(tail) + _digits(whole) <= (_MOST_SPELLED if spelled else _MOST_DIGITS)
    return "possible" if short and not _SCALES & set(tail) else None


def _digits(words: list[str]) -> int:
    pairs = zip(["", *words], words, strict=False)
    figures = [w for last, w in pairs if w in _FIGURES and not (last in _TENS and w in _UNITS)]
    return sum(2 if word in _TEENS | _TENS else 1 for word in figures)


def _words(text: str) -> list[str]:
    return [word for word in words_of(text) if word not in WORDS["fillers"]]
