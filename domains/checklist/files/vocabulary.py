"""The words that authors use in their files, from vocabulary.yml."""

from functools import cache
from pathlib import Path

import msgspec

from domains.checklist.step import StepType
from domains.language.lexicon import read_words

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
    return msgspec.convert(read_words(Path(__file__).with_name("vocabulary.yml")), Vocabulary)
