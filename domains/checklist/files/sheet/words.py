"""The words in a supervisor's own sheet, from words.yml."""

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import msgspec

from domains.checklist.files.outline import slug
from domains.language.lexicon import read_words

_MAX_HEADER_CHARS = 60
BRACKETED = re.compile(r"\s?[(\[]([^()\[\]]{1,40})[)\]]$")


class Words(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    columns: dict[str, tuple[str, ...]]
    limit: str
    also_items: tuple[str, ...]
    blanks: tuple[str, ...]
    ticks: tuple[str, ...]
    positions: tuple[str, ...]
    verdicts: tuple[tuple[str, str], ...]
    form_fields: str
    totals: str
    labelled_fields: str
    sure_titles: str
    likely_titles: str


class Role(NamedTuple):
    """What a column is for. Among rivals, the lowest rank is the likeliest."""

    name: str
    rank: int = 0


@cache
def words() -> Words:
    return msgspec.convert(read_words(Path(__file__).with_name("words.yml")), Words)


@lru_cache(maxsize=4096)
def role_of(header: str) -> Role | None:
    if not header or len(header) > _MAX_HEADER_CHARS:
        return None
    if header.endswith("#"):
        return Role("jargon" if header.casefold().startswith("tag") else "number")
    bare = BRACKETED.sub("", header)
    # The whole, then without "(psi)", then the first half of "Item / Task".
    for text in dict.fromkeys(map(plain, (header, bare, bare.partition("/")[0]))):
        for name, patterns in words().columns.items():
            for rank, pattern in enumerate(patterns):
                if re.fullmatch(pattern.replace("LIMIT", words().limit), text):
                    return Role(name, rank)
    return None


def plain(text: str) -> str:
    """In lower case, without punctuation."""
    return slug(text).replace("_", " ")
