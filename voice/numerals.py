"""Spells numbers out as they are spoken, and finds them in text."""

import re

from num2words import num2words

_NUMERAL = re.compile(r"(?P<sign>(?<![\w-])-)?(?P<whole>\d[\d,]*\d|\d|(?=\.\d))(?P<part>\.\d+)?")
_LONGEST_NUMBER = 9  # digits; more are an identifier
_NUMBER = re.compile(
    r"\d|\b(zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|hundred|thousand"
    r"|(twen|thir|four|for|fif|six|seven|eigh|nine)t(een|y))\b",
    re.IGNORECASE,
)


def in_words(text: str) -> str:
    """The text with "-140.5" as "minus one hundred forty point five"."""
    return _NUMERAL.sub(_spelled, text)


def words_of(text: str) -> list[str]:
    """The text's words in lower case, with numbers spelled out."""
    return re.findall(r"[^\W_]+(?:'\w+)?", in_words(text).lower())


def _spelled(numeral: re.Match[str]) -> str:
    whole = numeral["whole"].replace(",", "")
    words = ["minus"] if numeral["sign"] else []
    if whole.startswith("0") or len(whole) > _LONGEST_NUMBER:
        words += map(num2words, whole)
    elif whole:
        words += (word for word in re.findall(r"\w+", num2words(int(whole))) if word != "and")
    if numeral["part"]:
        words += ["point", *map(num2words, numeral["part"][1:])]
    return " ".join(words)


def mentions_number(text: str) -> bool:
    return _NUMBER.search(text) is not None
