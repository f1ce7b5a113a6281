"""Reads a yes, a no or a description ("it's dripping") as the value of a yes-or-no step."""

from collections.abc import Iterator

from msgspec.structs import replace

from domains.checklist.answers.cues import (
    COUNTING,
    DENIALS,
    EXCEPTIONS,
    INSIDE_DENIAL,
    PLACES,
    PRESENCE,
)
from domains.checklist.answers.questions import Question, question
from domains.checklist.answers.utterance import Heard, Utterance
from domains.checklist.states import GENERAL, Sense, State
from domains.checklist.step import Step
from domains.language.tokens import stem

_LONGEST_DENIAL_WORDS = 5  # "don't see any obvious signs of"
_ALSO_GRAMMAR = frozenset({"on", "off", "out", "there", "set", "going", "check", "found", "sounds"})
_ALL_CLEAR = Sense("obstruction", side=True, good=True)
_LONGEST_PLACE_WORDS = 7
_LONGEST_EXCEPTION_WORDS = 4
_PLACE_WORD_STRAIN = 3  # a place must not swallow the name of the next reading
_OFF_TOPIC_STRAIN = 2  # as much as part of a name: "no leaks" at "Tyres?" may be either step


def read_finding(said: Utterance, start: int, step: Step) -> Iterator[Heard]:
    asked = question(step)
    for read in (_short_answers, _counts, _exceptions, descriptions):
        for heard in read(said, start, asked):
            yield heard
            yield from with_place(said, heard, asked)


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
        if (
            kind == "none"
            and said.word(end - 1) in ("wrong", "unusual")
            and asked.sound is not None
        ):
            yield Heard(end, asked.sound)
        elif kind == "none":
            yield Heard(end, asked.denies, doubtful=not about_faults, explicit=about_faults)
    for end, role in said.cues[start]:
        if role == "degree" and about_faults and said.pause(end) and said.word(start) != "slow":
            yield Heard(end, not asked.denies, doubtful=asked.denies)


def _counts(said: Utterance, start: int, asked: Question) -> Iterator[Heard]:
    """ "Any alarms?" "There's one."."""
    for end, _ in COUNTING.at(said.tokens, start) if asked.asks_if_any else ():
        number = said.numbers[end]
        if number and number.exact in range(1, 10) and said.pause(number.end):
            yield Heard(number.end, not asked.denies, doubtful=asked.denies, explicit=True)


def _exceptions(said: Utterance, start: int, asked: Question) -> Iterator[Heard]:
    """ "All except the ham" says that not all is well."""
    found = EXCEPTIONS.longest(said.tokens, start)
    if found is None or asked.sound is None:
        return
    for at in range(found[0], min(len(said), found[0] + _LONGEST_EXCEPTION_WORDS)):
        if said.pause(at) or said.word(at) in ("is", "are"):
            return
        if said.pause(at + 1):
            sure = found[1] == "all" and asked.sound and not asked.denies
            yield Heard(at + 1, not asked.sound, doubtful=not sure)


def descriptions(said: Utterance, start: int, asked: Question) -> Iterator[Heard]:
    state = asked.state_at(said, start)
    # The "low" of "low water cutoff" is part of a name.
    in_name = stem(said.word(start)) in asked.stems - asked.predicates
    if state and not _is_grammar(said, start, state) and not (in_name and state.is_fault):
        if said.word(state.end) == "free" and state.is_thing:
            state, denied = state._replace(end=state.end + 1), True
        else:
            denied = False
        if heard := judged(state, denied, asked):
            worded = stem(said.word(start)) in asked.stems or said.word(start - 1) == "any"
            echo = not denied and worded and is_echo(said, start, state.end, state)
            yield replace(heard, doubtful=heard.doubtful or echo)
    for at, kind in denials(said, start):
        state = asked.state_at(said, at)
        if state is None or (kind == "no" and not state.is_thing and said.word(at) != "good"):
            continue
        if state.senses[0].aspect == "task" and "task" not in asked.yes_side:
            continue  # "not checked" is no finding
        if heard := judged(state, True, asked):
            # "Not bad" and "not too worn" admit a little of the fault.
            grudging = state.is_fault and (
                said.word(at) == "bad" or said.word(at - 1) in ("too", "very", "that", "so")
            )
            if said.word(at) == "bad" and asked.sound and not (asked.yes_side or asked.denies):
                grudging = False  # but to "Tyres OK?", "not bad" is a yes
            yield replace(heard, doubtful=heard.doubtful or grudging)


def _is_grammar(said: Utterance, start: int, state: State) -> bool:
    """Small words are states only where a clause ends: "it's on", but not "on the left"."""
    if said.word(start) not in _ALSO_GRAMMAR:
        return False
    if state.end > start + 1:
        return False
    if said.word(start) == "check":
        return not said.pause(state.end) or said.word(start - 1) in ("to", "will", "me", "please")
    following = said.word(state.end)
    if said.word(start) == "there" and said.word(start - 1) not in ("is", "are", "all", "still"):
        return True
    goes_on = following in ("the", "a", "is", "are", "it", "to", "of") or said.states[state.end]
    return bool(goes_on) and not said.pause(state.end)


def denials(said: Utterance, start: int) -> Iterator[tuple[int, str]]:
    """Each place that a denial from `start` reaches, and its kind."""
    found = list(DENIALS.at(said.tokens, start))
    if said.word(start) == "or":  # "no leaks or cracks" denies both
        earlier = {said.word(at) for at in range(start - _LONGEST_DENIAL_WORDS - 1, start - 1)}
        found += [(start + 1, kind) for kind in ("no", "not") if kind in earlier]
    for end, kind in found:
        if kind == "none":
            continue
        for at in range(end, end + _LONGEST_DENIAL_WORDS):
            if said.pause(at) or (at == end and _answers_first(said, at)):
                break
            yield at, kind
            if said.word(at) not in INSIDE_DENIAL:
                break
        if said.word(end - 1) == "of" and said.word(start) in ("none", "neither"):
            yield from ((at, kind) for at in _after_subject(said, end))


def _answers_first(said: Utterance, at: int) -> bool:
    """ "No all good" and "none bone dry" have only lost a comma. "Not all good" has not."""
    denial, state = said.word(at - 1), said.states[at]
    if denial not in ("no", "none", "nothing"):
        return False
    is_praise = state is not None and not state.is_fault and not said.word(at).endswith("ing")
    return said.word(at) == "all" or (denial == "none" and is_praise)


def _after_subject(said: Utterance, start: int) -> Iterator[int]:
    """Where "loose" may be, in "none of the nuts are loose"."""
    for at in range(start + 1, start + _LONGEST_DENIAL_WORDS + 1):
        if said.pause(at):
            return
        if said.word(at - 1) in ("them", "these", "those", "is", "are", "look", "seem"):
            yield at


def judged(state: State, denied: bool, asked: Question) -> Heard | None:
    senses = [sense.opposite() if denied else sense for sense in state.senses]
    for sense in senses:
        if sense.aspect in asked.yes_side:
            value = sense.side == asked.yes_side[sense.aspect]
            return Heard(state.end, value, explicit=sense.aspect != GENERAL)
    sense = senses[0]
    if sense.good is None or (sense.aspect == "task" and asked.sound is False):
        return None  # "done" does not say whether there are leaks
    if sense.aspect == "presence" and (asked.asks_if_any or asked.sound is False):
        # "It's gone" says that there is no soap, but of a leak it admits one.
        is_wanted = asked.sound is True and not asked.denies
        return Heard(state.end, sense.side != asked.denies, doubtful=not is_wanted)
    if asked.sound is None:
        return Heard(state.end, sense.good, doubtful=True)
    value = sense.good == asked.sound
    if sense.aspect == GENERAL:
        # "No problems" answers anything; "it's bad" does not say whether the guard is fitted.
        decides = asked.is_general or not asked.sound or "function" in asked.yes_side
        return Heard(state.end, value, doubtful=not (sense.good or denied or decides))
    if asked.asks_if_any and not asked.sound and not denied and _ALL_CLEAR in senses:
        return Heard(state.end, value)  # "Any ice?" "It's clear."
    may_be_neutral = any(each.good is None for each in senses)
    unsure = may_be_neutral or not asked.is_general
    return Heard(
        state.end, value, doubtful=unsure, strain=_OFF_TOPIC_STRAIN * (sense.aspect != "damage")
    )


def is_echo(said: Utterance, start: int, end: int, state: State) -> bool:
    """A bare "leaks" may only repeat the question."""
    active = said.word(state.end - 1).endswith("ing")
    if said.word(start - 1) == "any":
        return True
    return (
        state.is_thing
        and not active
        and not is_attested(said, start)
        and said.word(end) not in PLACES
    )


def is_attested(said: Utterance, start: int) -> bool:
    """Whether the words before say that the thing is there: "there's a", "some", "small"."""
    before = range(max(0, start - 3), start)
    return any(
        (said.word(at) in PRESENCE and at >= start - 2) or (start, "degree") in said.cues[at]
        for at in before
    )


def with_place(said: Utterance, heard: Heard, asked: Question) -> Iterator[Heard]:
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
