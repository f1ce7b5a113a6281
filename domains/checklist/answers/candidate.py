"""A value that some words could be, as a recogniser finds it."""

from pathlib import Path
from typing import Literal

from msgspec import Struct

from domains.language.doc import Doc
from domains.language.templates import templates_of
from domains.meaning import Answer, Problem
from domains.values import Value

GRAMMAR = Path(__file__).with_name("grammar.yml")

Form = Literal["plain", "particle", "verdict", "state", "fault", "thing"]
"""particle: a mere yes or no. verdict: "fine". state: "dry". fault: "wet". thing: "a leak"."""


class Candidate(Struct, frozen=True):
    end: int
    value: Value | None = None  # None with a problem
    problem: Problem | None = None
    doubtful: bool = False  # the same words can also mean something else
    cost: int = 0  # added to the cost of a parse that takes the words this way
    form: Form = "plain"
    deniable: bool = True  # whether "not" or "no" before it gives the opposite answer
    converted_from: str = ""
    has_unit: bool = False
    under: Answer | None = None  # the 80 of "130 over 80"


def stops(name: str, doc: Doc, start: int) -> set[int]:
    """Where one of the `values` templates of grammar.yml ends, if it matches here."""
    return templates_of(GRAMMAR, "values")[name].stops(doc, start)
