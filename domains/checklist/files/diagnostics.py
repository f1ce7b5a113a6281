"""Collects and words the faults and advice for a file's author."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from textwrap import shorten

from rapidfuzz import process
from rapidfuzz.distance import OSA

from domains.errors import DomainError

_QUOTED_CHARS = 60
_MISSPELT_SIMILARITY = 0.6  # "nmae" and "typ" are above it, "color" for "how" is below
_MAX_SUGGESTED_FAULTS = 200  # a suggestion searches every id, which is quadratic without an end


class FaultError(Exception):
    """A fault's cause and cure. The code that catches it adds the place."""


class Diagnostics:
    """Collects faults and advice, so that the author hears of them all at once."""

    def __init__(self, file_name: str) -> None:
        self._file_name = file_name
        # Dicts drop the duplicates that the items of a `for_each` would cause.
        self._faults: dict[str, None] = {}
        self._advice: dict[str, None] = {}

    @property
    def advice(self) -> list[str]:
        return list(self._advice)

    @property
    def flooded(self) -> bool:
        """Whether there are too many faults to look for a likely spelling in each."""
        return len(self._faults) > _MAX_SUGGESTED_FAULTS

    def fault(self, place: str, message: str) -> None:
        self._faults[self._line(place, message)] = None

    def advise(self, place: str, message: str) -> None:
        self._advice[self._line(place, message)] = None

    @contextmanager
    def at(self, place: str) -> Iterator[None]:
        """Records a fault raised in the block, and carries on after it."""
        try:
            yield
        except FaultError as fault:
            self.fault(place, str(fault))

    def raise_faults(self) -> None:
        if self._faults:
            raise DomainError("\n".join(self._faults))

    def _line(self, place: str, message: str) -> str:
        line = (
            f"{self._file_name}, {place}: {message}" if place else f"{self._file_name}: {message}"
        )
        return " ".join(line.split())


def place_of(position: str, name: object) -> str:
    """Describes a place in a file, such as "step 4 (discharge pressure)"."""
    return f"{position} ({shown(name)})" if name and isinstance(name, str) else position


def shown(value: object) -> str:
    """A value as its author might have written it, cut short."""
    if isinstance(value, list | tuple):
        text = f"[{', '.join(map(shown, value[:12]))}]"
    elif isinstance(value, dict):
        text = ", ".join(f"{key}: {shown(part)}" for key, part in list(value.items())[:4])
    else:
        text = "null" if value is None else str(value)
    if len(text) <= _QUOTED_CHARS:
        return text
    return f"{shorten(text[: 2 * _QUOTED_CHARS], _QUOTED_CHARS, placeholder='') or text[:20]}..."


def nearest(word: str, known: Iterable[str]) -> str | None:
    """What a misspelt word was probably meant to be."""
    best = process.extractOne(
        word,
        list(known),
        scorer=OSA.normalized_similarity,
        processor=str.casefold,
        score_cutoff=_MISSPELT_SIMILARITY,
    )
    return best[0] if best else None


def suggestion(word: str, known: Iterable[str], otherwise: str = "") -> str:
    """Suggests the nearest known word, or else lists the known ones."""
    words = list(known)
    if meant := nearest(word, words):
        return f'Did you mean "{meant}"?'
    return otherwise or f"Use one of: {', '.join(words[:30])}."
