"""Choosing from a spoken list by place: "the second one"."""

from collections.abc import Sequence

from domains.language.lexicon import listed, read_beside
from domains.language.tokens import words

_DATA = read_beside(__file__)
_PLACES = listed(_DATA["places"])
AROUND_A_CHOICE = frozenset(listed(_DATA["around a choice"]))


def place_chosen(text: str, options: Sequence[str]) -> str:
    """Empty unless a place is all that was said."""
    said = [word for word in words(text) if word not in AROUND_A_CHOICE]
    if not options or len(said) != 1:
        return ""
    by_place = dict(zip(_PLACES, options, strict=False)) | {"last": options[-1]}
    if len(options) == 3:
        by_place["middle"] = options[1]
    return by_place.get(said[0], "")
