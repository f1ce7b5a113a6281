"""Reads the value of a yes-or-no step whose name is part of the answer: "no leaks"."""

from collections.abc import Iterator

from msgspec.structs import replace

from domains.checklist.answers.cues import DENIALS
from domains.checklist.answers.findings import (
    denials,
    descriptions,
    is_attested,
    is_echo,
    judged,
    read_finding,
    with_place,
)
from domains.checklist.answers.questions import Question, question
from domains.checklist.answers.utterance import Heard, Utterance
from domains.checklist.framing import Frame, frame_of
from domains.checklist.phrasing import head
from domains.checklist.states import GENERAL, State
from domains.checklist.step import Step
from domains.language.tokens import stem, words

_LONGEST_LEAD_WORDS = 8  # "can't see any obvious signs of"


def read_in_name(said: Utterance, start: int, end: int, step: Step) -> Iterator[tuple[int, Heard]]:
    """Values that a name itself carries, with where each starts: "no leaks", "a small leak"."""
    asked = question(step)
    if start and (before := said.states[start - 1]) and before.end > start:
        start -= 1  # a name begins with no "in", but "in date" does
    own = _predicate(said, start, end, asked)
    for begin in range(max(0, start - _LONGEST_LEAD_WORDS), start):
        for kind in {kind for at, kind in denials(said, begin) if at == start}:
            if own or not _only_describes(said, start, end, step):
                yield begin, replace(_denied_name(said, start, end, kind, own, asked), end=end)
    if own is not None and (heard := judged(own, False, asked)):
        heard = replace(heard, end=end, doubtful=heard.doubtful or is_echo(said, start, end, own))
        yield start, heard
        yield from ((start, placed) for placed in with_place(said, heard, asked))
    elif asked.asks_if_any and is_attested(said, start) and said.word(start - 1) != "is":
        yield start, Heard(end, not asked.denies, doubtful=not _in_wording(said, start, end, asked))


def after_name(said: Utterance, start: int, end: int, at: int, step: Step) -> Iterator[Heard]:
    """Values from `at` for a name just said. "Leaks, no" denies the leaks, whatever the wording."""
    asked = question(step)
    own = _predicate(said, start, end, asked)
    if own is None:
        yield from read_finding(said, at, step)
        return
    for stop, present in _presence(said, at):
        if heard := judged(own, not present, asked):
            afterthought = not present and not own.is_thing and "," in said.gap(at)
            yield replace(heard, end=stop, doubtful=heard.doubtful or afterthought)
    state = said.states[at]
    if own.is_thing and state and state.senses[0].aspect == GENERAL:
        for heard in descriptions(said, at, asked):
            # "The leak is fine" admits one; "leaks fine" does not.
            yield replace(heard, doubtful=heard.doubtful or said.word(at - 1) == "is")


def _presence(said: Utterance, start: int) -> Iterator[tuple[int, bool]]:
    particle = said.particles[start]
    if particle and particle.kind in ("yes", "no"):
        yield particle.end, particle.agrees
    yield from ((end, False) for end, kind in DENIALS.at(said.tokens, start) if kind == "none")
    if said.word(start) == "free":
        yield start + 1, False
    for at, kind in ((start, ""), *denials(said, start)):
        state = said.states[at]
        if state and state.senses[0].aspect == "presence" and said.word(at) not in ("on", "off"):
            yield state.end, state.senses[0].side == (not kind)


def _predicate(said: Utterance, start: int, end: int, asked: Question) -> State | None:
    found = [
        state
        for at in range(start, end)
        if (state := asked.state_at(said, at)) and stem(said.word(at)) in asked.predicates
    ]
    return next((state for state in found if state.is_fault), found[0] if found else None)


def _denied_name(
    said: Utterance, start: int, end: int, kind: str, own: State | None, asked: Question
) -> Heard:
    if own is not None and (heard := judged(own, True, asked)):
        # "No horn works" is more likely two answers than one.
        natural = (
            kind == "not"
            or own.is_thing
            or (own.is_fault and own.end < end)
            or own.senses[0].aspect == "presence"
        )
        return replace(heard, doubtful=heard.doubtful or not natural)
    unworded = not _in_wording(said, start, end, asked)
    asks_of_the_thing = asked.asks_if_any or not asked.yes_side
    if asks_of_the_thing and (asked.denies or asked.sound is not True or not unworded):
        unsure = (unworded and asked.denies) or (kind == "not" and not asked.asks_if_any)
        # "No alarm" is good news or bad, where the alarm itself is what is checked.
        unsure |= bool(asked.sound and not asked.denies and said.states[end - 1])
        return Heard(end, asked.denies, doubtful=unsure, explicit=True)
    if "presence" in asked.yes_side:
        return Heard(end, not asked.yes_side["presence"], doubtful=unworded or kind == "not")
    return Heard(end, asked.sound is False, doubtful=True)


def _only_describes(said: Utterance, start: int, end: int, step: Step) -> bool:
    """ "No water" does not deny the "water clarity", as "no horn" denies the horn."""
    if frame_of(step) is not Frame.SOUND:
        return False
    things = {stem(words(head(name))[-1]) for name in (step.name, *step.jargon) if words(name)}
    return things.isdisjoint(stem(said.word(at)) for at in range(start, end))


def _in_wording(said: Utterance, start: int, end: int, asked: Question) -> bool:
    return any(stem(said.word(at)) in asked.stems for at in range(start, end))
