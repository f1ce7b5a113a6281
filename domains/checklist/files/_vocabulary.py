"""The words that authors use in their files, from vocabulary.yml."""

from functools import cache
from pathlib import Path

import msgspec
from ruamel.yaml import YAML

from domains.step import StepType

_Words = tuple[str, ...]


class Vocabulary(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    yes: _Words
    no: _Words
    types: dict[StepType, _Words]
    mistaken_keys: dict[str, _Words]
    units: _Words
    counted: _Words
    unit_qualifiers: _Words
    ranges: dict[str, _Words]
    commands: _Words
    questions: dict[str, str]


@cache
def vocabulary() -> Vocabulary:
    return msgspec.convert(load(Path(__file__).with_name("vocabulary.yml")), Vocabulary)


def load(path: Path) -> object:
    """One of this package's own word lists, with every scalar as text."""
    return YAML(typ="base").load(path.read_text(encoding="utf-8"))
