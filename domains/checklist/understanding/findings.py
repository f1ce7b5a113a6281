"""Reads a yes, a no or a description ("it's dripping") as the value of a yes-or-no step."""

from collections.abc import Iterator
from dataclasses import replace

from domains.checklist.understanding.cues import DENIALS, INSIDE_DENIAL, PLACES, PRESENCE
from domains.checklist.understanding.questions import Question, question
from domains.checklist.understanding.utterance import Heard, Utterance
from domains.language.states import GENERAL, State
from domains.language.tokens import stem
from domains.step import Step

_LONGEST_DENIAL_WORDS = 5  # "don't see any obvious signs of"
_LONGEST_PLACE_WORDS = 7
_PLACE_WORD_STRAIN = 3  # a place must not swallow the name of the next reading
_OFF_TOPIC_STRAIN = 2  # as much as part of a name: "no leaks" at "Tyres?" may be either step


def read_finding(said: Utterance, start: int, step: Step) -> Iterator[Heard]:
    asked = question(step)
    for heard in (*_short_answers(said, start, asked), *_descriptions(said, start, asked)):
        yield heard
        yield from _with_place(said, heard, asked)


def read_in_name(said: Utterance, start: int, end: int, step: Step) -> Iterator[tuple[int, Heard]]:
    """Values that a name itself carries, with where each starts: "no leaks", "a small leak"."""
    asked = question(step)
    own = _predicate(said, start, end, asked)
    for begin in range(max(0, start - _LONGEST_DENIAL_WORDS - 3), start):
        for kind in {kind for at, kind in _denials(said, begin) if at == start}:
            yield begin, replace(_denied_name(said, start, end, kind, own, asked), end=end)
    if own is not None and (heard := _judged(own, False, asked)):
        heard = replace(heard, end=end, doubtful=heard.doubtful or _is_echo(said, start, end, own))
        yield start, heard
        yield from ((start, placed) for placed in _with_place(said, heard, asked))
    elif asked.asks_if_any and _is_attested(said, start) and said.word(start - 1) != "is":
        yield start, Heard(end, not asked.denies, doubtful=not _in_wording(said, start, end, asked))


def after_name(said: Utterance, start: int, end: int, at: int, step: Step) -> Iterator[Heard]:
    """Values from `at` for a name just said. "Leaks, no" denies the leaks, whatever the wording."""
    asked = question(step)
    own = _predicate(said, start, end, asked)
    if own is None:
        yield from read_finding(said, at, step)
        return
    for stop, present in _presence(said, at):
        if heard := _judged(own, not present, asked):
            afterthought = not present and not own.is_thing and "," in said.gap(at)
            yield replace(heard, end=stop, doubtful=heard.doubtful or afterthought)
    state = said.states[at]
    if own.is_thing and state and state.senses[0].aspect == GENERAL:
        for heard in _descriptions(said, at, asked):
            # "The leak is fine" admits one; "leaks fine" does not.
            yield replace(heard, doubtful=heard.doubtful or said.word(at - 1) == "is")


def _presence(said: Utterance, start: int) -> Iterator[tuple[int, bool]]:
    particle = said.particles[start]
    if particle and particle.kind in ("yes", "no"):
        yield particle.end, particle.agrees
    yield from ((end, False) for end, kind in DENIALS.at(said.tokens, start) if kind == "none")
    if said.word(start) == "free":
        yield start + 1, False
    for at, kind in ((start, ""), *_denials(said, start)):
        state = said.states[at]
        if state and state.senses[0].aspect == "presence" and said.word(at) not in ("on", "off"):
            yield state.end, state.senses[0].side == (not kind)


def _short_answers(said: Utterance, start: int, asked: Question) -> Iterator[Heard]:
    particle = said.particles[start]
    if particle and particle.kind not in ("go on", "wrong"):
        if asked.is_negative and not particle.agrees:
            yield Heard(particle.end, True, doubtful=True)  # "No leaks?" "No."
        else:
            # "That's right" may be about the value just read back.
            yield Heard(particle.end, particle.agrees, doubtful=particle.kind not in ("yes", "no"))
    about_faults = asked.asks_if_any or asked.sound is False
    for end, kind in DENIALS.at(said.tokens, start):
        if kind == "none" and said.word(end - 1) in ("wrong", "unusual") and asked.sound is not None:
            yield Heard(end, asked.sound)
        elif kind == "none":
            yield Heard(end, asked.denies, doubtful=not about_faults, explicit=about_faults)
    for end, role in said.cues[start]:
        if role == "degree" and about_faults and said.pause(end) and said.word(start) != "slow":
            yield Heard(end, not asked.denies, doubtful=asked.denies)


def _descriptions(said: Utterance, start: int, asked: Question) -> Iterator[Heard]:
    state = said.states[start]
    if state and not _is_grammar(said, start, state):
        if said.word(state.end) == "free" and state.is_thing:
            state, denied = state._replace(end=state.end + 1), True
        else:
            denied = False
        if heard := _judged(state, denied, asked):
            echo = not denied and stem(said.word(start)) in asked.stems and _is_echo(said, start, state.end, state)
            yield replace(heard, doubtful=heard.doubtful or echo)
    for at, kind in _denials(said, start):
        state = said.states[at]
        if state is None or (kind == "no" and not state.is_thing and said.word(at) != "good"):
            continue
        if state.senses[0].aspect == "task" and "task" not in asked.yes_side:
            continue  # "not checked" is no finding
        if heard := _judged(state, True, asked):
            # "Not bad" and "not too worn" admit a little of the fault.
            grudging = state.is_fault and (said.word(at) == "bad" or said.word(at - 1) in ("too", "very", "that", "so"))
            yield replace(heard, doubtful=heard.doubtful or grudging)


def _is_grammar(said: Utterance, start: int, state: State) -> bool:
    """Small words are states only where a clause ends: "it's on", but not "on the left"."""
    if said.word(start) not in ("on", "off", "out", "there", "set", "going", "check", "found", "sounds"):
        return False
    if state.end > start + 1:
        return False
    if said.word(start) == "check":
        return not said.pause(state.end) or said.word(start - 1) in ("to", "will", "me", "please")
    following = said.word(state.end)
    if said.word(start) == "there" and said.word(start - 1) not in ("is", "are", "all", "still"):
        return True
    return not said.pause(state.end) and (following in ("the", "a", "is", "are", "it", "to", "of") or said.states[state.end] is not None)


def _denials(said: Utterance, start: int) -> Iterator[tuple[int, str]]:
    """Each place that a denial from `start` reaches, and its kind."""
    for end, kind in DENIALS.at(said.tokens, start):
        if kind == "none":
            continue
        for at in range(end, end + _LONGEST_DENIAL_WORDS):
            if said.pause(at):
                break
            yield at, kind
            if said.word(at) not in INSIDE_DENIAL:
                break


def _judged(state: State, denied: bool, asked: Question) -> Heard | None:
    senses = [sense.opposite() if denied else sense for sense in state.senses]
    for sense in senses:
        if sense.aspect in asked.yes_side:
            value = sense.side == asked.yes_side[sense.aspect]
            return Heard(state.end, value, explicit=sense.aspect != GENERAL)
    sense = senses[0]
    if sense.good is None:
        return None
    if asked.sound is None:
        return Heard(state.end, sense.good, doubtful=True)
    value = sense.good == asked.sound
    if sense.aspect == GENERAL:
        # "No problems" answers anything; "it's bad" does not say whether the guard is fitted.
        return Heard(state.end, value, doubtful=not (sense.good or asked.is_general or denied or not asked.sound or "function" in asked.yes_side))
    unsure = not asked.is_general or (sense.aspect == "task" and not asked.sound) or any(s.good is None for s in senses)
    return Heard(state.end, value, doubtful=unsure, strain=_OFF_TOPIC_STRAIN * (sense.aspect != "damage"))


def _predicate(said: Utterance, start: int, end: int, asked: Question) -> State | None:
    found = [
        state
        for at in range(start, end)
        if (state := said.states[at]) and stem(said.word(at)) in asked.predicates
    ]
    return next((state for state in found if state.is_fault), found[0] if found else None)


def _denied_name(
    said: Utterance, start: int, end: int, kind: str, own: State | None, asked: Question
) -> Heard:
    if own is not None and (heard := _judged(own, True, asked)):
        # "No horn works" is more likely two answers than one.
        natural = kind == "not" or own.is_thing or (own.is_fault and own.end < end) or own.senses[0].aspect == "presence"
        return replace(heard, doubtful=heard.doubtful or not natural)
    unworded = not _in_wording(said, start, end, asked)
    if asked.asks_if_any or not asked.yes_side:
        if asked.denies or asked.sound is not True or not unworded:
            return Heard(end, asked.denies, doubtful=(unworded and asked.denies) or (kind == "not" and not asked.asks_if_any), explicit=True)
    if "presence" in asked.yes_side:
        return Heard(end, not asked.yes_side["presence"], doubtful=unworded or kind == "not")
    return Heard(end, asked.sound is False, doubtful=True)


def _in_wording(said: Utterance, start: int, end: int, asked: Question) -> bool:
    return any(stem(said.word(at)) in asked.stems for at in range(start, end))


def _is_echo(said: Utterance, start: int, end: int, state: State) -> bool:
    """A bare "leaks" may only repeat the question."""
    active = said.word(state.end - 1).endswith("ing")
    return state.is_thing and not active and not _is_attested(said, start) and said.word(end) not in PLACES


def _is_attested(said: Utterance, start: int) -> bool:
    """Whether the words before say that the thing is there: "there's a", "some", "small"."""
    before = range(max(0, start - 3), start)
    return any(
        (said.word(at) in PRESENCE and at >= start - 2) or (start, "degree") in said.cues[at]
        for at in before
    )


def _with_place(said: Utterance, heard: Heard, asked: Question) -> Iterator[Heard]:
    """Where a fault is changes nothing: "dripping from the gland", "yes, by the valve"."""
    if heard.doubtful or asked.sound is None or heard.value == asked.sound:
        return
    if not (heard.explicit or asked.is_general or heard.value is True):
        return
    start = next((at for at in said.past_fillers(heard.end) if said.word(at) in PLACES), None)
    if start is None:
        return
    for at in range(start + 1, min(len(said), start + 1 + _LONGEST_PLACE_WORDS)):
        if said.pause(at) or said.numbers[at] or said.word(at) in ("no", "not"):
            return
        if said.cues[at] and not said.has_role(at, "filler", "degree") and said.word(at) != "back":
            return
        strain = heard.strain + _PLACE_WORD_STRAIN * (at - start)
        yield replace(heard, end=at + 1, strain=strain)
