"""Which of the domains on offer an utterance names."""

import re
from collections.abc import Mapping
from itertools import pairwise

from rapidfuzz import fuzz

# Words that many titles share, and that say nothing about which is meant.
_GENERIC = frozenset(
    re.findall(
        r"\w+",
        """a an the of and for my to on in pre check checks checklist list round rounds inspection
        form log sheet daily weekly monthly morning shift start please""",
    )
)
_CHECK_IN = re.compile(r"check[ _]?in\b(?! (?:the|a|my)\b)")
_ALIKE = 85  # of 100: "boilers" for "boiler"


def named_in(text: str, names: Mapping[str, str]) -> list[str]:
    """The keys whose names fit best. Empty if none does; several if it cannot be told."""
    said = _words(text)
    said += [first + second for first, second in pairwise(said)]  # "fork lift"
    fits = {key: _fit(set(_words(name)), said) for key, name in names.items()}
    best = max(fits.values(), default=(0, 0, 0))
    return [key for key, fit in fits.items() if fit == best and fit[0]]


def named_outright(words: str, names: Mapping[str, str]) -> list[str]:
    """As `named_in`, but the words must hold nothing else: not "boiler pressure"."""
    said = _words(words)
    return [key for key in named_in(words, names) if _is_all_of(said, _words(names[key]))]


def _is_all_of(said: list[str], name: list[str]) -> bool:
    unexplained = [word for word in said if word not in _GENERIC and word not in name]
    return not unexplained or any(fuzz.ratio("".join(unexplained), w) >= _ALIKE for w in name)


def _fit(name: set[str], said: list[str]) -> tuple[int, int, int]:
    """Telling words heard, then any words heard, then whether that was the whole name."""
    heard = {word for word in name if any(_is_like(word, each) for each in said)}
    telling = name - _GENERIC
    return len(heard - _GENERIC) if telling else heard == name, len(heard), heard == name


def _is_like(word: str, said: str) -> bool:
    return word == said if "-" in word else fuzz.ratio(word, said) >= _ALIKE


def _words(text: str) -> list[str]:
    """A check-in is one telling word, though its halves are not."""
    return re.findall(r"check-in|[^\W_]+", _CHECK_IN.sub("check-in", text.casefold()))
