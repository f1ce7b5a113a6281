"""Numbers as people say them and as recognisers write them."""

import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from domains.language import cardinals
from domains.language.cardinals import OH, SCALES, Amount, Group, cardinal_at, group_at, groups_at
from domains.language.lexicon import listed, read_beside
from domains.language.tokens import Token, pause_at, singular, word_at

_DATA = read_beside(__file__)
_SIGNS = {word: int(sign) for word, sign in _DATA["signs"].items()}
_POINTS = frozenset(listed(_DATA["points"]))
_DENOMINATORS = {word: int(value) for word, value in _DATA["denominators"].items()}
_MULTIPLES = {**SCALES, "hundred": 100, "dozen": 12, "dozens": 12}
_OPENERS = cardinals.OPENERS | {*_SIGNS, *_POINTS, *_DENOMINATORS, "an"}
_BARE_COMMA = re.compile(r"[-\s],$")
_USUAL_DENOMINATORS = (2, 3, 4, 5, 8, 16, 32, 64)  # "4/10" may well be "four ten"
_LONGEST_MISSPELT_WORDS = 8
HOMOPHONES: dict[str, str] = _DATA["homophones"]
_SAFE_HOMOPHONES = frozenset(listed(_DATA["safe homophones"]))


class Number(Struct, frozen=True):
    exact: Fraction
    end: int
    doubtful: bool = False
    rival: Fraction | None = None  # what the same words can also mean: 98.6 for "ninety eight six"
    unfinished: bool = False  # "one forty two point"
    is_share: bool = False  # a fraction alone: "half", "three quarters"

    @property
    def value(self) -> int | float:
        return plain(self.exact)


def plain(exact: Fraction) -> int | float:
    """Whole numbers are ints, and thirds stop at four places."""
    if exact.denominator == 1:
        return int(exact)
    return float(exact) if 10**30 % exact.denominator == 0 else round(float(exact), 4)


def number_at(tokens: Sequence[Token], start: int) -> Number | None:
    """The longest number from `start`."""
    word = word_at(tokens, start)
    if not word or (word.isalpha() and word not in _OPENERS):
        return None
    if word in _SIGNS:
        number = _unsigned(tokens, start + 1)
        if number is None or _SIGNS[word] > 0:
            return number
        # "Negative, five" may be a no.
        return _negated(number, doubtful=word != "minus" and pause_at(tokens, start + 1))
    if word in OH and word_at(tokens, start + 1) not in _POINTS:
        return None
    number = _unsigned(tokens, start)
    return number and _signed_by_context(tokens, start, number)


def as_number_words(tokens: Sequence[Token]) -> list[Token]:
    """With "for" read as "four", and so on. "Not" is a nought only before "point"."""
    return [
        token._replace(word=HOMOPHONES[token.word])
        if token.word in HOMOPHONES and (token.word != "not" or word_at(tokens, at + 1) == "point")
        else token
        for at, token in enumerate(tokens)
    ]


def number_by_sound(tokens: Sequence[Token], start: int) -> Number | None:
    """A number that a recogniser has spelt as other words: "for ten"."""
    said = tokens[start : start + _LONGEST_MISSPELT_WORDS]
    number = (
        None
        if HOMOPHONES.keys().isdisjoint(t.word for t in said)
        else number_at(as_number_words(said), 0)
    )
    if number is None:
        return None
    words = [token.word for token in said[: number.end]]
    if (
        "to" in words[:-1]
        and "point" not in words
        and (words[0] != "to" or not pause_at(tokens, start))
    ):
        return None  # "sixty to seventy", "charged to 95"
    is_safe = _SAFE_HOMOPHONES.issuperset(HOMOPHONES.keys() & words)
    is_safe &= not any(token.is_numeral for token in said[: number.end])
    return replace(number, end=start + number.end, doubtful=number.doubtful or not is_safe)


def _signed_by_context(tokens: Sequence[Token], start: int, number: Number) -> Number:
    gap = tokens[start].gap
    if _BARE_COMMA.search(gap if start else f" {gap}") and tokens[start].word.isdecimal():  # "-,3"
        decimals = Fraction(f"0.{tokens[start].word[:12]}")
        return Number(-decimals if "-" in gap else decimals, start + 1, doubtful=True)
    if gap.rstrip().endswith("-") and not gap.rstrip().endswith("--"):
        if start == 0 or (gap.endswith("-") and gap != "-"):
            return _negated(number, doubtful=False)
        if tokens[start].is_numeral and not tokens[start - 1].is_numeral:
            # A dash or a sign: "freezer - 18", "freezer-18".
            return replace(number, doubtful=True, rival=-number.exact)
    below = number.end + (word_at(tokens, number.end) == "°")
    if word_at(tokens, below) == "below" and not pause_at(tokens, below):
        zero = word_at(tokens, below + 1) in ("zero", "0")
        if zero or pause_at(tokens, below + 1):
            return replace(_negated(number, doubtful=not zero), end=below + 1 + zero)
    return number


def _negated(number: Number, doubtful: bool) -> Number:
    rival = number.rival and -number.rival
    return replace(number, exact=-number.exact, rival=rival, doubtful=number.doubtful or doubtful)


def _unsigned(tokens: Sequence[Token], start: int) -> Number | None:
    number = _fraction(tokens, start)
    if number is None or number.exact > 100:
        whole = _whole(tokens, start)
        if whole is None and word_at(tokens, start) in _POINTS:
            number = _with_decimals(tokens, Number(Fraction(0), start))
            return None if number.unfinished else number
        if whole is None:
            return None
        number = _with_fraction(tokens, start, _with_decimals(tokens, whole))
    return _multiplied(tokens, number)


def _whole(tokens: Sequence[Token], start: int) -> Number | None:
    if cardinal := cardinal_at(tokens, start):
        if word_at(tokens, cardinal.end) == "and" and cardinal.end + 1 == len(tokens):
            cut_off = tokens[cardinal.end - 1].word in _MULTIPLES
            return Number(cardinal.value, cardinal.end + cut_off, unfinished=cut_off)
        hesitant = any("…" in token.gap for token in tokens[start + 1 : cardinal.end])
        return Number(cardinal.value, cardinal.end, hesitant and cardinal.value % 100 >= 10)
    if word_at(tokens, start) == "a" and word_at(tokens, start + 1) == "dozen":
        return Number(Fraction(1), start + 1)
    groups = groups_at(tokens, start)
    if len(groups) == 1:
        return _listed_digits(tokens, groups[0]) or _decimal_comma(tokens, groups[0])
    return _joined(tokens, groups) if groups else None


def _listed_digits(tokens: Sequence[Token], first: Group) -> Number | None:
    """Digit by digit, with the recogniser's commas: "1, 0, 5". Two digits may be a choice."""
    digits, end = "", first.start
    while len(digits) < 12 and (group := group_at(tokens, end)) and len(group.digits) == 1:
        if digits and (
            tokens[end].gap.strip() not in ("", ",", ".", "…") or _fraction(tokens, end)
        ):
            break
        digits, end = digits + group.digits, group.end
    counting = digits in "0123456789" or len(set(digits)) == 1
    return Number(Fraction(digits), end, doubtful=counting) if len(digits) > 2 else None


def _decimal_comma(tokens: Sequence[Token], group: Group) -> Number:
    decimals = word_at(tokens, group.end)
    if group.digits.isdigit() and decimals.isdecimal() and tokens[group.end].gap == ",":
        return Number(Fraction(f"{group.digits}.{decimals[:12]}"), group.end + 1, doubtful=True)
    return Number(Fraction(group.digits), group.end)


def _joined(tokens: Sequence[Token], groups: list[Group]) -> Number:
    """Groups read as one string of digits: "one forty two", "4:10", "5-5-3-5", "12 500"."""
    first, last = groups[0], groups[-1]
    alone = Number(Fraction(first.digits), first.end)
    sizes = [len(group.digits.partition(".")[0]) for group in groups]
    if any("e" in group.digits or group.digits[0] == "." for group in groups):
        return alone
    number = Number(Fraction("".join(group.digits for group in groups)), last.end)
    if any(tokens[g.start].is_numeral and size > 2 for g, size in zip(groups, sizes, strict=True)):
        thousands = sizes[0] <= 3 and set(sizes[1:]) == {3} and tokens[last.start].gap.isspace()
        certain = len(groups) > 2 or last.digits.startswith("0")
        return replace(number, doubtful=not certain) if thousands and sizes[0] < 3 else alone
    if sizes == [2, 2] and first.digits[1] == last.digits[-1] == "0" and first.digits != "10":
        return alone  # "fifty sixty" is an estimate
    if sizes == [2, 1] and last.digits.isdigit():
        return replace(number, doubtful=True, rival=number.exact / 10)
    # "One thirty eighty" is likelier two numbers than 13,080.
    return replace(number, doubtful=sizes == [1, 2, 2] or _may_be_two(tokens, groups))


def _may_be_two(tokens: Sequence[Token], groups: list[Group]) -> bool:
    """A range ("8-10"), a number said twice, or one begun again ("sixteen sixty")."""
    digits = [group.digits for group in groups]
    half = len(digits) // 2
    if digits[:half] == digits[half:] and len("".join(digits)) > 2:
        return True
    if any(a[0] == "1" and b == a[1:] + "0" and len(a) == 2 for a, b in pairwise(digits)):
        return True
    second = tokens[groups[1].start]
    if len(groups) == 2 and second.is_numeral and second.gap == "-":
        low, high = map(Fraction, digits)
        return low < high <= 1.5 * low + 1
    return False


def _with_decimals(tokens: Sequence[Token], whole: Number) -> Number:
    if word_at(tokens, whole.end) not in _POINTS:
        return whole
    start = whole.end + 1 + (word_at(tokens, whole.end + 1) == "point")  # "decimal point"
    groups = groups_at(tokens, start)
    digits = "".join(group.digits for group in groups)
    if not digits.isdigit() or whole.exact % 1:
        return replace(whole, end=start, unfinished=True)
    exact = whole.exact + Fraction(f"0.{digits}")
    return Number(exact, groups[-1].end, whole.doubtful and whole.rival is None)


def _with_fraction(tokens: Sequence[Token], start: int, whole: Number) -> Number:
    """ "Three and a half", "3 1/2", "two million and a quarter"."""
    for last in range(whole.end - 1, start, -1):  # "a hundred and three quarters"
        if tokens[last].word == "and" and (part := _fraction(tokens, last + 1)):
            head = cardinal_at(tokens[:last], start)
            if head and part.exact < 1 and part.end > last + 2 and part.end >= whole.end - 1:
                whole = Number(head.value, last)
                break
    linked = word_at(tokens, whole.end) == "and"
    after = whole.end + linked  # "2 and a 1/2" has an "a" too many
    part = (
        _fraction(tokens, after)
        or (linked and word_at(tokens, after) == "a" and _fraction(tokens, after + 1))
        or None
    )
    if part is None or part.exact >= 1 or (not linked and pause_at(tokens, whole.end)):
        return whole
    scale = SCALES.get(tokens[whole.end - 1].word, 1)
    if (smaller := SCALES.get(word_at(tokens, part.end), scale)) < scale:
        return Number(whole.exact + part.exact * smaller, part.end + 1)
    return Number(whole.exact + part.exact * scale, part.end, whole.doubtful or part.doubtful)


def _fraction(tokens: Sequence[Token], start: int) -> Number | None:
    word = word_at(tokens, start)
    if len(word) == 3 and word[1] == "\u2044":
        return Number(Fraction(int(word[0]), int(word[2])), start + 1, is_share=True)
    if word in ("half", "quarter"):
        return Number(Fraction(1, _DENOMINATORS[word]), start + 1, is_share=True)
    top = Group("1", start, start + 1) if word in ("a", "an") else group_at(tokens, start)
    if top is None or not top.digits.isdigit() or top.end >= len(tokens):
        return None
    bottom = _denominator(tokens, top.end)
    if bottom is None:
        return None
    exact = int(top.digits) / bottom.value
    slashed = "/" in tokens[top.end].gap
    if slashed and exact >= 1:
        return None
    return Number(
        exact, bottom.end, slashed and bottom.value not in _USUAL_DENOMINATORS, is_share=True
    )


def _denominator(tokens: Sequence[Token], start: int) -> Amount | None:
    token = tokens[start]
    if token.word.isdecimal() and 1 < int(token.word[:4]) <= 100:
        ordinal = re.fullmatch("(nd|rd|th)s?", word_at(tokens, start + 1)) is not None
        if ordinal or token.gap.strip() == "/":
            return Amount(Fraction(token.word), start + 1 + ordinal)
    if singular(token.word) in _DENOMINATORS and token.gap.strip() in ("", "-"):
        return Amount(Fraction(_DENOMINATORS[singular(token.word)]), start + 1)
    return None


def _multiplied(tokens: Sequence[Token], number: Number) -> Number:
    """ "Five point two million", "half a dozen", "three quarters of a million"."""
    index = number.end
    for link in ("of", "a") if number.is_share else ():
        index += word_at(tokens, index) == link
    multiple = _MULTIPLES.get(word_at(tokens, index))
    if multiple is None or number.unfinished or pause_at(tokens, index):
        return number
    # "One oh five hundred" is a number begun again.
    odd = multiple == 100 and number.exact >= 100
    return Number(number.exact * multiple, index + 1, number.doubtful or odd)
