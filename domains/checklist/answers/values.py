"""Reads the value of a step of any type, with the words that reject it or blur it."""

from collections.abc import Iterator

import msgspec
from msgspec.structs import replace

from domains.checklist.answers.choices import choices_meaning, read_choice
from domains.checklist.answers.cues import AFTER_VALUE, BEFORE_VALUE
from domains.checklist.answers.findings import read_finding
from domains.checklist.answers.quantities import read_quantity
from domains.checklist.answers.utterance import Heard, Utterance
from domains.checklist.step import Step
from domains.language.tokens import singular
from domains.meaning import Problem

_STAND_IN_STRAIN = 1  # a choice in the author's words comes before one reached through yes or no


class Values:
    """The values in one utterance. Each place is read once for each step."""

    def __init__(self, said: Utterance) -> None:
        self._said = said
        self._found: dict[tuple[str, int], list[Heard]] = {}

    def at(self, start: int, step: Step) -> list[Heard]:
        key = (step.id, start)
        if key not in self._found:
            self._found[key] = list(_read(self._said, start, step))
        return self._found[key]


def _read(said: Utterance, start: int, step: Step) -> Iterator[Heard]:
    if step.type == "text" or start >= len(said):
        return
    if step.type == "yes_no":
        yield from read_finding(said, start, step)
        return
    vague = Problem("vague", step.id)
    for heard in _plain(said, start, step):
        yield heard
        for end, _ in AFTER_VALUE.at(said.tokens, heard.end):
            if step.type == "number" and not said.pause(heard.end) and said.pause(end):
                yield Heard(end, problem=vague)
    for end, kind in _qualifiers(said, start, step):
        for at in said.past_fillers(end):
            for heard in _plain(said, at, step) if not said.pause(end) else ():
                if kind == "vague":
                    yield Heard(heard.end, problem=vague)
                else:
                    yield replace(heard, rejected=True, strain=heard.strain + 1)


def _qualifiers(said: Utterance, start: int, step: Step) -> Iterator[tuple[int, str]]:
    yield from BEFORE_VALUE.at(said.tokens, start)
    if said.word(start) == "no" and _denies_a_choice(said, start, step):
        yield start + 1, "rejected"
    if said.changes and said.word(start) == "from":
        yield start + 1, "rejected"


def _denies_a_choice(said: Utterance, start: int, step: Step) -> bool:
    """ "No damage", "no lumps" and "but no fat" deny; the "no" of "low no normal" corrects."""
    following = said.states[start + 1]
    if following and following.is_thing:
        return True
    word = said.word(start + 1)
    is_plural = singular(word) != word and word not in map(str.lower, step.choices)
    linked = said.word(start - 1) in ("but", "and", "with")
    return step.type == "choice" and (step.multiple or is_plural or linked)


def _plain(said: Utterance, start: int, step: Step) -> Iterator[Heard]:
    if start >= len(said):
        return
    if step.type == "number":
        yield from read_quantity(said, start, step)
        return
    found = list(read_choice(said, start, step))
    yield from found
    reached = max((heard.end for heard in found), default=start)
    yield from (heard for heard in _as_yes_or_no(said, start, step) if heard.end > reached)


def _as_yes_or_no(said: Utterance, start: int, step: Step) -> Iterator[Heard]:
    """Choices such as yes, no, n/a or pass, fail are answered like a yes-or-no step."""
    if step.multiple:
        return
    yes, no = choices_meaning(step, "yes"), choices_meaning(step, "no")
    if len(yes) == len(no) == 1:
        normal = yes[0] in step.normal if isinstance(step.normal, tuple) else None
        stand_in = msgspec.structs.replace(step, normal=normal)
        unsure = False
    else:
        yes, no = choices_meaning(step, "good"), choices_meaning(step, "bad")
        stand_in = Step(step.id, "it")
        unsure = said.particles[start] is not None or len(step.choices) > 2 + len(
            choices_meaning(step, "not applicable")
        )
        if len(yes) != 1 or len(no) != 1 or (said.particles[start] and len(said) > 1):
            return
    for heard in read_finding(said, start, stand_in):
        choice = yes[0] if heard.value else no[0]
        strain = heard.strain + _STAND_IN_STRAIN
        yield replace(heard, value=choice, doubtful=heard.doubtful or unsure, strain=strain)
