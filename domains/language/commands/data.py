"""Reads the language files that lie beside this one, each on first use."""

from functools import cache
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML


@cache
def load(file: str) -> Any:
    return YAML(typ="safe").load(Path(__file__).with_name(file).read_text(encoding="utf-8"))


@cache
def word_list(name: str) -> frozenset[str]:
    """One of the lists in `words.yml`."""
    return frozenset(load("words.yml")[name].split())
