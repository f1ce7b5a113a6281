"""Turns a checklist's steps into cards to guess, with clues that hide their names."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct

from domains.checklist.model import Checklist
from domains.checklist.phrasing import sought, subject
from domains.checklist.step import Step
from domains.language.tokens import Words, stem, tokenize, words

_BLANK = "blank"
_FEWEST_CLUE_WORDS = 3  # besides blanks: "Let go" and "Check the blank" point at nothing
_CHECKLISTS_KEPT = 64


class Card(Struct, frozen=True):
    steps: tuple[Step, ...]  # several if no clue tells them apart, as in a repeated section
    name: str  # as it is revealed
    names: frozenset[Words]  # the stems of each way to say it
    where: str
    how: tuple[str, ...]

    @property
    def id(self) -> str:
        return self.steps[0].id

    @property
    def clues(self) -> tuple[str, ...]:
        return (self.where, *self.how) if self.where else self.how


@lru_cache(_CHECKLISTS_KEPT)
def cards(checklist: Checklist) -> tuple[Card, ...]:
    """All the checklist's cards, including those without clues, which can be wrong guesses."""
    alike: dict[object, list[Step]] = {}
    for step in checklist.steps:
        key = (step.where, step.how) if step.where or step.how else step.name
        alike.setdefault(key, []).append(step)
    return tuple(_card(steps) for steps in alike.values())


def playable(checklist: Checklist) -> list[Card]:
    return [card for card in cards(checklist) if card.clues]


def stems(text: str) -> Words:
    return tuple(map(stem, words(text)))


def _card(steps: list[Step]) -> Card:
    first = steps[0]
    written = {name for step in steps for name in (step.name, _thing(step), *step.jargon)}
    names = frozenset(filter(None, map(stems, written)))
    telling = (each for each in first.how if len(words(each)) >= _FEWEST_CLUE_WORDS)
    how = dict.fromkeys(filter(None, (_clue(instruction, names) for instruction in telling)))
    return Card(tuple(steps), _thing(first), names, _clue(first.where, names), tuple(how))


def _thing(step: Step) -> str:
    """The thing that a step is about, such as "horn" for "horn working"."""
    return (sought(step.name) or subject(step.name) or step.name).rstrip("?.:")


def _clue(text: str, names: Iterable[Words]) -> str:
    """The text with each of the names blanked out. Empty if too little is left."""
    tokens = tokenize(text)
    said = tuple(stem(token.word) for token in tokens)
    hidden = {
        at
        for name in names
        for start in range(len(said))
        if said[start : start + len(name)] == name
        for at in range(start, start + len(name))
    }
    if len(tokens) - len(hidden) < (_FEWEST_CLUE_WORDS if hidden else 1):
        return ""
    for at in sorted(hidden, reverse=True):
        start = tokens[at - 1].end if at - 1 in hidden else tokens[at].start
        text = text[:start] + ("" if at - 1 in hidden else _BLANK) + text[tokens[at].end :]
    text = " ".join(text.split())
    return text[0].upper() + text[1:] + ("" if text[-1] in ".!?" else ".")
