"""The words in a supervisor's own sheet, from words.yml."""

import re
from functools import lru_cache

import msgspec
from msgspec import Struct

from domains.checklist.files.outline import slug
from domains.language.lexicon import read_beside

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


class Role(Struct, frozen=True):
    """What a column is for. If several have one role, the lowest rank is the likeliest."""

    name: str
    rank: int = 0


WORDS = msgspec.convert(read_beside(__file__), Words)


@lru_cache(maxsize=4096)
def role_of(header: str) -> Role:
    """Its name is empty if the header is not a known one."""
    if not header or len(header) > _MAX_HEADER_CHARS:
        return Role("")
    if header.endswith("#"):
        return Role("jargon" if header.casefold().startswith("tag") else "number")
    bare = BRACKETED.sub("", header)
    # The whole, then without "(psi)", then the first half of "Item / Task".
    for text in dict.fromkeys(map(plain, (header, bare, bare.partition("/")[0]))):
        for name, patterns in WORDS.columns.items():
            for rank, pattern in enumerate(patterns):
                if re.fullmatch(pattern.replace("LIMIT", WORDS.limit), text):
                    return Role(name, rank)
    return Role("")


def plain(text: str) -> str:
    """The text in lower case, without punctuation."""
    return slug(text).replace("_", " ")
