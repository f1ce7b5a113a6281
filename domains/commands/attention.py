"""Words that turn the agent's attention: to sleep, awake, or to another task."""

from collections.abc import Iterator
from functools import cache
from typing import Literal

from domains.commands.phrasebook import past, rules
from domains.language.doc import Doc
from domains.language.lexicon import read_beside
from domains.language.templates import Reach, Template

Kind = Literal[
    "sleep", "wake", "leave", "back", "any_round", "again", "switch", "yes", "denial", "protest"
]

_MOST_CLAUSES = 6


def says(kind: Kind, text: str) -> bool:
    """Whether some clause is such a phrase and nothing more: "I'm back", not "I'm back at 5"."""
    return next(_matches(kind, Doc(text)), None) is not None


def is_asking(text: str) -> bool:
    return text.rstrip().endswith("?") or bool(_templates()["question"].reaches(Doc(text), 0))


def begins_with_hold(doc: Doc) -> bool:
    return bool(_templates()["hold"].reaches(doc, 0))


def task_asked_for(text: str) -> str:
    """The words that follow "switch to" or the like. Empty if there are none."""
    doc = Doc(text)
    return next((doc.quote(reach.span()) for reach in _matches("switch", doc)), "")


def _matches(kind: Kind, doc: Doc) -> Iterator[Reach]:
    template = _templates()[kind]
    starts = [at for at in doc.whole if doc.is_boundary(at)][:_MOST_CLAUSES]
    for start in starts:
        for opening in sorted(past("preamble", doc, start), reverse=True):
            for reach in sorted(template.reaches(doc, opening), key=lambda r: -r.stop):
                if any(map(doc.is_boundary, past("closing", doc, reach.stop))):
                    yield reach


@cache
def _templates() -> dict[str, Template]:
    return {kind: Template.parse(lines, rules()) for kind, lines in read_beside(__file__).items()}
