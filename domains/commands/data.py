"""Reads the language files that lie beside this one, each on first use."""

from functools import cache
from pathlib import Path
from typing import Any

from domains.language.lexicon import read_words


@cache
def load(file: str) -> Any:
    return read_words(Path(__file__).with_name(file))


@cache
def word_list(name: str) -> frozenset[str]:
    """One of the lists in `words.yml`."""
    return frozenset(load("words.yml")[name].split())
