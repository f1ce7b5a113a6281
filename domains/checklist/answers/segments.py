"""Cuts an utterance into values, names and other words.

Words can often be cut in several ways ("105 stack 410", "guard fitted no leaks"). Every way is
given a cost, and the cheapest is taken. If two that mean different things tie, neither is sure.
"""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from domains.checklist.answers.context import Context
from domains.checklist.answers.cues import BESIDE, PART, POLITE
from domains.checklist.answers.linking import linking_verb_end
from domains.checklist.answers.named import beside_name
from domains.checklist.answers.names import Mention
from domains.checklist.answers.utterance import Heard, Utterance
from domains.checklist.step import Step

# Costs. Only their order and rough proportions matter; `Heard.strain` is on the same scale.
_CUE = 2
_BY_FULL_NAME = 9
_BARE = 10
_IDIOM = 11  # "one second" is a request, unless the step is in seconds
_BY_PART_OF_NAME = 12
_NOT_ASKED = 4  # added to a bare value that only a correction could place
_UNSURE = 15  # added to a doubtful value
_SCENERY = 20
_ASKED_NAME_ALONE = 26
_COMMENT = 28
_NAME_ALONE = 30
_ASIDE = 45
_UNKNOWN = 100


class Fit(NamedTuple):
    step: Step
    heard: Heard


class Segment(Struct, frozen=True):
    start: int
    end: int
    role: str  # value, name, comment, polite, unknown, or a heading under `cues` in cues.yml
    fits: tuple[Fit, ...] = ()  # the steps that it can be a value of
    mention: Mention | None = None
    cost: int = 0


class _Path(NamedTuple):
    cost: int
    meaning: int  # a hash of its values, to tell a real tie from two routes to the same thing
    tied: bool
    last: Segment | None


def segment(context: Context) -> tuple[list[Segment], bool]:
    """The cheapest cut, and whether another meaning was as cheap."""
    size = len(context.said)
    starting: list[list[Segment]] = [[] for _ in range(size)]
    for found in _candidates(context):
        starting[found.start].append(found)
    best: dict[int, _Path] = {0: _Path(0, 0, False, None)}
    for start in range(size):
        for found in starting[start]:
            path, rival = _extended(best[start], found), best.get(found.end)
            if rival is None or path.cost < rival.cost:
                best[found.end] = path
            elif path.cost == rival.cost and (path.tied or path.meaning != rival.meaning):
                best[found.end] = rival._replace(tied=True)
    segments = []
    end = size
    while last := best[end].last:
        segments.append(last)
        end = last.start
    return segments[::-1], best[size].tied


def _extended(path: _Path, found: Segment) -> _Path:
    meaning = path.meaning
    if found.fits:
        step, heard = found.fits[0]
        meaning = hash((meaning, step.id, str(heard.value), heard.rejected))
    return _Path(path.cost + found.cost, meaning, path.tied, found)


def _candidates(context: Context) -> Iterator[Segment]:
    named: list[Step] = []  # by the latest name: a bare value may correct or complete it
    latest: list[Step] = []
    for start in range(len(context.said)):
        yield from _other_words(context, start)
        yield from _bare(context, start, [*context.near, *named], among_names=bool(named))
        for mention in context.mentions(start):
            steps = context.sample(mention)
            yield Segment(
                start, mention.end, "name", mention=mention, cost=_name_cost(context, mention)
            )
            yield from _named(context, mention, steps)
            named, latest = [*steps, *latest], steps


def _name_cost(context: Context, mention: Mention) -> int:
    return _ASKED_NAME_ALONE if context.names.holds(mention.steps, context.asked) else _NAME_ALONE


def _other_words(context: Context, start: int) -> Iterator[Segment]:
    said = context.said
    yield Segment(start, start + 1, "unknown", cost=_UNKNOWN)
    cues = said.cues[start]
    aside_end = max((end for end, role in cues if role == "aside"), default=0)
    for end, role in cues:
        if role == "aside":
            is_idiom = end > start + 1 and not said.splits_number(start, end)
            yield Segment(start, end, role, cost=_IDIOM if is_idiom else _ASIDE)
        elif end >= aside_end and not said.splits_number(start, end):
            # Fillers are the last resort among cues: "should be" is more than "be".
            yield Segment(start, end, role, cost=_CUE + (role == "filler"))
    if context.asked:
        yield from _words_at_step(said, start, context.asked)
    yield from _words_in_context(context, start)


def _words_at_step(said: Utterance, start: int, asked: Step) -> Iterator[Segment]:
    """Words whose part depends on the type of the step asked."""
    for end, step_type in BESIDE.at(said.tokens, start):
        if asked.type == step_type:
            yield Segment(start, end, "filler", cost=_SCENERY)
    if asked.type == "number" and (verb_end := linking_verb_end(said, start)):
        yield Segment(start, verb_end, "filler", cost=_SCENERY)
    for end, _ in PART.at(said.tokens, start) if asked.type == "yes_no" else ():
        yield Segment(start, end, "degree", cost=_CUE)


def _words_in_context(context: Context, start: int) -> Iterator[Segment]:
    """Words whose part depends on the words around them."""
    said = context.said
    for end, _ in POLITE.at(said.tokens, start):
        if any(said.has_role(at, "change", "correction") for at in said.past_fillers(end)):
            yield Segment(start, end, "polite", cost=_CUE)
    if said.word(start) == "to" and (said.changes or said.numbers[start + 1]):
        yield Segment(start, start + 1, "to", cost=_CUE if said.changes else _ASIDE)
    if said.word(start) == "for" and not said.numbers[start + 1] and not said.pause(start + 1):
        yield Segment(start, start + 1, "filler", cost=_CUE)
    if state := said.states[start]:
        yield Segment(start, state.end, "comment", cost=_COMMENT)
    elif context.is_scenery(start):
        yield Segment(start, start + 1, "filler", cost=_SCENERY)


def _bare(context: Context, start: int, steps: list[Step], among_names: bool) -> Iterator[Segment]:
    said = context.said
    by_end = _by_end(
        Fit(step, heard)
        for step in {step.id: step for step in steps}.values()
        for heard in context.values.at(start, step)
    )
    particle, number = said.particles[start], said.numbers[start]
    if particle and (said.word(start) != "you" or said.pause(particle.end)):
        cost = _bare_cost(context, start, particle.end)
        yield Segment(start, particle.end, "value", by_end.pop(particle.end, ()), cost=cost)
    if number and not by_end:
        yield Segment(start, number.end, "value", cost=_COMMENT)
    for end, fits in by_end.items():
        # A bare value is for the step asked, so it costs what it costs there.
        own = [fit for fit in fits if fit.step is context.asked and not fit.heard.problem]
        cost = min(_cost(fit.heard) for fit in own or fits)
        if among_names and cost and all(fit.step.type == "yes_no" for fit in fits):
            cost += 1  # after "horn works", "no leaks" is likelier to name a step too
        elsewhere = all(fit.step is not context.asked for fit in fits)
        base = _BARE + _NOT_ASKED if elsewhere else _bare_cost(context, start, end)
        denied = tuple(fit for fit in fits if _denies_what_is_held(context, fit))
        if denied:  # "not normal", just after "normal" was read back
            yield Segment(start, end, "value", denied, cost=_BARE)
        else:
            yield Segment(start, end, "value", fits, cost=base + cost)


def _bare_cost(context: Context, start: int, end: int) -> int:
    """Fillers that end a clause and can be an answer are one: "it is", "a bit"."""
    said = context.said
    return _CUE - 1 if said.pause(end) and end in said.past_fillers(start) else _BARE


def _denies_what_is_held(context: Context, fit: Fit) -> bool:
    held = context.focus.values.get(fit.step.id)
    same_type = context.asked is not None and context.asked.type == fit.step.type
    in_its_words = str(held).lower() == context.said.word(fit.heard.end - 1) or not isinstance(
        held, str
    )
    return fit.heard.rejected and fit.heard.value == held and in_its_words and not same_type


def _named(context: Context, mention: Mention, steps: list[Step]) -> Iterator[Segment]:
    spans: dict[tuple[int, int], list[tuple[int, Fit]]] = {}
    for step in steps:
        base = _BY_FULL_NAME if context.names.holds(mention.exact, step) else _BY_PART_OF_NAME
        for start, end, heard in beside_name(context, mention, step):
            spans.setdefault((start, end), []).append((base + _cost(heard), Fit(step, heard)))
    for (start, end), found in spans.items():
        found.sort(key=lambda entry: entry[0])
        cheapest: dict[str, Fit] = {}
        for _, fit in found:
            cheapest.setdefault(fit.step.id, fit)
        yield Segment(start, end, "value", tuple(cheapest.values()), mention, found[0][0])


def _by_end(fits: Iterator[Fit]) -> dict[int, tuple[Fit, ...]]:
    """For each end, the cheapest reading for each step."""
    found: dict[int, dict[str, Fit]] = {}
    for fit in fits:
        here = found.setdefault(fit.heard.end, {})
        if fit.step.id not in here or _cost(fit.heard) < _cost(here[fit.step.id].heard):
            here[fit.step.id] = fit
    return {end: tuple(here.values()) for end, here in found.items()}


def _cost(heard: Heard) -> int:
    return heard.strain + _UNSURE * heard.doubtful
