"""Words that turn the agent's attention: to sleep, awake, or to another task."""

from collections.abc import Iterator
from functools import cache
from typing import Literal

from domains.commands.phrasebook import past, rules
from domains.commands.words import Utterance
from domains.language.lexicon import read_beside
from domains.language.templates import Reach, Template

Kind = Literal[
    "sleep", "wake", "leave", "back", "any_round", "again", "switch", "yes", "denial", "protest"
]

_MOST_CLAUSES = 6


def says(kind: Kind, text: str) -> bool:
    """Whether some clause is such a phrase and nothing more: "I'm back", not "I'm back at 5"."""
    return next(_matches(kind, Utterance(text)), None) is not None


def is_asking(text: str) -> bool:
    return text.rstrip().endswith("?") or bool(_templates()["question"].reaches(Utterance(text), 0))


def begins_with_hold(text: str) -> bool:
    return bool(_templates()["hold"].reaches(Utterance(text), 0))


def task_asked_for(text: str) -> str:
    """The words that follow "switch to" or the like. Empty if there are none."""
    utterance = Utterance(text)
    return next((utterance.quote(reach.taken) for reach in _matches("switch", utterance)), "")


def _matches(kind: Kind, utterance: Utterance) -> Iterator[Reach]:
    template = _templates()[kind]
    starts = [at for at in utterance.whole if utterance.is_boundary(at)][:_MOST_CLAUSES]
    for start in starts:
        for opening in sorted(past("preamble", utterance, start), reverse=True):
            for reach in sorted(template.reaches(utterance, opening), key=lambda r: -r.stop):
                if any(map(utterance.is_boundary, past("closing", utterance, reach.stop))):
                    yield reach


@cache
def _templates() -> dict[str, Template]:
    return {kind: Template.parse(lines, rules()) for kind, lines in read_beside(__file__).items()}
