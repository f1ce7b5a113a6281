"""Finds the values that stand next to a step's name, before it or after it."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from domains.checklist.answers.context import Context
from domains.checklist.answers.cues import PLACES
from domains.checklist.answers.named_findings import after_name, read_in_name
from domains.checklist.answers.names import Mention
from domains.checklist.answers.questions import question
from domains.checklist.answers.utterance import Heard, Utterance
from domains.checklist.step import Step

_NAME_LAST_STRAIN = 1  # "105 stack 410" names the second value
_PAUSE_STRAIN = 3
_RUN_ON_STRAIN = 15
_LONGEST_LEAD_WORDS = 14  # from the start of a value to a name after it


class Named(NamedTuple):
    """A name and a value together."""

    start: int
    end: int
    heard: Heard


def beside_name(context: Context, mention: Mention, step: Step) -> Iterator[Named]:
    if step.type == "yes_no":
        for start, heard in read_in_name(context.said, mention.start, mention.end, step):
            yield Named(start, heard.end, heard)
    yield from _name_first(context, mention, step)
    yield from _name_last(context, mention, step)


def _name_first(context: Context, mention: Mention, step: Step) -> Iterator[Named]:
    said = context.said
    for at in said.past_fillers(mention.end):
        if step.type == "yes_no":
            found = list(after_name(said, mention.start, mention.end, at, step))
        else:
            found = context.values.at(at, step)
        for heard in found:
            if at == mention.end and not said.pause(at) and _runs_into_name(context, at):
                heard = replace(heard, doubtful=True, strain=heard.strain + _RUN_ON_STRAIN)
            yield Named(mention.start, heard.end, _apart(said, mention.end, at, heard))


def _runs_into_name(context: Context, at: int) -> bool:
    """Whether a number here may be part of the name: "pump 3", "tank two hundred"."""
    said = context.said
    if said.numbers[at] is None:
        return False
    if context.names.takes_number(said.word(at - 1)):
        return True
    return said.word(at) in ("hundred", "thousand", "point") and said.splits_number(at - 1, at)


def _name_last(context: Context, mention: Mention, step: Step) -> Iterator[Named]:
    said = context.said
    for start in range(max(0, mention.start - _LONGEST_LEAD_WORDS), mention.start):
        if step.type == "yes_no" and not _may_lead(said, start, mention, step):
            continue
        for heard in context.values.at(start, step):
            after = heard.end + (said.word(heard.end) in ("for", "to"))
            if said.word(heard.end - 1) in PLACES or mention.start not in said.past_fillers(after):
                continue
            if any(said.word(at) == "same" for at in range(heard.end, mention.start)):
                continue
            # "105, stack" may be an answer and the start of the next.
            adrift = _has_pause(said, heard.end, mention.start) and step is not context.asked
            doubtful = heard.doubtful or (adrift and said.word(heard.end) not in ("that", "for"))
            placed = replace(heard, doubtful=doubtful, strain=heard.strain + _NAME_LAST_STRAIN)
            yield Named(start, mention.end, _apart(said, heard.end, mention.start, placed))


def _may_lead(said: Utterance, start: int, mention: Mention, step: Step) -> bool:
    """ "No on the leaks" and "loose guard" are one answer each; "yes, guard fitted" is two."""
    asked = question(step)
    says_how_it_is = bool(mention.keys & asked.predicates)
    if said.particles[start] is None:
        return not says_how_it_is
    linked = said.word(mention.start - 1) in ("for", "to", "on", "the")
    if says_how_it_is:
        return linked and asked.asks_if_any and not asked.denies and said.word(mention.end) != "is"
    return linked


def _has_pause(said: Utterance, first: int, last: int) -> bool:
    return any(said.pause(index) for index in range(first, last + 1))


def _apart(said: Utterance, first: int, last: int, heard: Heard) -> Heard:
    """The more that parts a value from a name, the less they belong together."""
    strain = last - first + _PAUSE_STRAIN * _has_pause(said, first, last)
    return replace(heard, strain=heard.strain + strain) if strain else heard
