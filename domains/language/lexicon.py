"""Word lists, which live in YAML files beside the code that uses them."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml


@cache
def read_words(path: Path) -> Any:
    """Every scalar is text, so "no" and "on" stay words."""
    return yaml.load(path.read_bytes(), yaml.CBaseLoader)


def read_beside(module_file: str) -> Any:
    """The YAML file named like a module."""
    return read_words(Path(module_file).with_suffix(".yml"))


def listed(text: str) -> list[str]:
    """The entries of a list written with commas, which keeps long lists short on the page."""
    return [entry.strip() for entry in text.split(",") if entry.strip()]


@cache
def word_list(name: str) -> frozenset[str]:
    """One of the lists in words.yml."""
    return frozenset(read_words(Path(__file__).with_name("words.yml"))[name].split())
