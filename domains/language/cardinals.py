"""Whole numbers: "two hundred and six" by grammar, and "two oh six" by groups of digits."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from domains.language.lexicon import listed, read_beside
from domains.language.tokens import Token, pause_at, word_at

_DATA = read_beside(__file__)
_SMALL = {word: value for value, word in enumerate(listed(_DATA["small"]))}
_SMALL |= {word: int(value) for word, value in _DATA["others"].items()}
_TENS = {word: 10 * value for value, word in enumerate(listed(_DATA["tens"]), 2)}
_REPEATS = {word: int(times) for word, times in _DATA["repeats"].items()}
OH = frozenset(listed(_DATA["oh"]))
SCALES: dict[str, int] = {word: 10 ** int(power) for word, power in _DATA["scales"].items()}
OPENERS = frozenset({*_SMALL, *_TENS, *_REPEATS, *OH, *SCALES, "hundred", "a"})
_MOST_DIGITS = 24  # beyond any meter; it also bounds the work for each word


class Amount(NamedTuple):
    value: Fraction
    end: int


class Group(NamedTuple):
    """Digits said as one: "forty two", "oh", "double five", "42.5"."""

    digits: str
    start: int
    end: int


def group_at(tokens: Sequence[Token], start: int) -> Group | None:
    word, following = word_at(tokens, start), word_at(tokens, start + 1)
    if word in _TENS:
        if 0 < _SMALL.get(following, 0) < 10 and _runs_on(tokens, start + 1):
            return Group(str(_TENS[word] + _SMALL[following]), start, start + 2)
        return Group(str(_TENS[word]), start, start + 1)
    if word in _SMALL or word in OH:
        return Group(str(_SMALL.get(word, 0)), start, start + 1)
    if word in _REPEATS and following not in _REPEATS:
        digit = group_at(tokens, start + 1)
        if digit and len(digit.digits) == 1:
            return Group(digit.digits * _REPEATS[word], start, digit.end)
    if word and tokens[start].is_numeral and len(word) <= _MOST_DIGITS:
        return Group(word.replace(",", ""), start, start + 1)
    return None


def groups_at(tokens: Sequence[Token], start: int) -> list[Group]:
    """The groups said in one go. Only the last may have decimals."""
    groups: list[Group] = []
    group = group_at(tokens, start)
    while group and len(groups) < _MOST_DIGITS:
        groups.append(group)
        if not group.digits.isdigit() or pause_at(tokens, group.end):
            break
        if "/" in tokens[group.end].gap or _opens_fraction(tokens, group.end):
            break
        group = group_at(tokens, group.end)
    return groups


def cardinal_at(tokens: Sequence[Token], start: int) -> Amount | None:
    """A number that has a "hundred", a "thousand" or more in it."""
    part = _hundreds(tokens, start)
    if part is None and word_at(tokens, start) in SCALES:
        part = Amount(Fraction(1), start)
    if part is None:
        return None
    if word_at(tokens, part.end) in SCALES:
        return _scaled(tokens, part, above=None)
    return part if any(token.word == "hundred" for token in tokens[start : part.end]) else None


def _scaled(tokens: Sequence[Token], part: Amount, above: int | None) -> Amount | None:
    """`part` times the scale after it, if any, plus all the smaller parts that follow."""
    scale = SCALES.get(word_at(tokens, part.end))
    if scale is None:
        return part if above is None or part.value < above else None
    if above is not None and scale >= above:
        return None
    start = part.end + 1 + (word_at(tokens, part.end + 1) == "and")
    smaller = _paired(tokens, start) or _hundreds(tokens, start)
    rest = _scaled(tokens, smaller, scale) if smaller and smaller.value else None
    if rest is None or (rest.value < 100 and "," in tokens[start].gap):
        return Amount(part.value * scale, part.end + 1)
    return Amount(part.value * scale + rest.value, rest.end)


def _paired(tokens: Sequence[Token], start: int) -> Amount | None:
    """The end of "one thousand two fifty"."""
    groups = groups_at(tokens, start)
    digits = "".join(group.digits for group in groups)
    if len(groups) > 1 and len(groups[0].digits) == 1 and len(digits) == 3 and digits.isdigit():
        return Amount(Fraction(digits), groups[-1].end)
    return None


def _hundreds(tokens: Sequence[Token], start: int) -> Amount | None:
    word, following = word_at(tokens, start), word_at(tokens, start + 1)
    if word == "hundred":
        count = Amount(Fraction(1), start)
    elif word == "a" and (following == "hundred" or following in SCALES):
        count = Amount(Fraction(1), start + 1)
    elif word not in OH and (group := group_at(tokens, start)):
        count = Amount(Fraction(group.digits), group.end)
    else:
        return None
    if word_at(tokens, count.end) != "hundred":
        return count
    after = count.end + 1
    link = word_at(tokens, after) == "and" or word_at(tokens, after) in OH
    rest = group_at(tokens, after + link)
    if rest and 0 < Fraction(rest.digits) < 100 and (link or _runs_on(tokens, after)):
        return Amount(count.value * 100 + Fraction(rest.digits), rest.end)
    return Amount(count.value * 100, after)


def _runs_on(tokens: Sequence[Token], index: int) -> bool:
    """A hesitation does not end a number whose grammar goes on; a comma does."""
    gap = tokens[index].gap
    return not tokens[index].follows_pause or "…" in gap or "..." in gap or gap.strip() == "-"


def _opens_fraction(tokens: Sequence[Token], index: int) -> bool:
    return index + 1 < len(tokens) and tokens[index + 1].gap == "/"
