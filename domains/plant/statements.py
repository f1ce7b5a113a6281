"""Clauses that say that some state holds now: not denied, asked about, past or supposed."""

from collections.abc import Iterator

from msgspec import Struct

from domains.commands.phrasebook import past
from domains.commands.words import Utterance
from domains.meaning import Command, Matter, Meaning
from domains.plant.setting import Setting
from domains.plant.wordings import apart_from, clause_around, spans_of, word_set


class Statement(Struct, frozen=True):
    subject: list[str]
    state: list[str]
    after: list[str]
    clause: range


def statements(utterance: Utterance, cue: str) -> Iterator[Statement]:
    for span in spans_of(cue, utterance):
        clause = clause_around(utterance, span)
        start = max(at for at in past("preamble", utterance, clause.start) if at <= span.start)
        before, after = (
            utterance.plain[start : span.start],
            utterance.plain[span.stop : clause.stop],
        )
        asking = bool(before) and before[0] in word_set("questioning")
        asking = asking or utterance.verbatim(clause).endswith("?")
        if asking or word_set("unreal") & set(before) or word_set("after_unreal") & set(after):
            continue
        subject = [word.removesuffix("'s") for word in before if word not in word_set("linking")]
        yield Statement(subject, utterance.said(span), after, clause)


def is_a_reason(setting: Setting, *commands: Command) -> bool:
    """Whether the words are a note, or explain one of these commands."""
    requests = setting.plainly(setting.text).requests
    return any(r.command in commands and r.words and not r.doubtful for r in requests)


def with_readings_beside(setting: Setting, statement: Statement, matter: Matter) -> Meaning:
    """Only those that name their step: the "no" of "no, it's locked out" is no reading."""
    rest = setting.plainly(apart_from(setting.utterance, statement.clause))
    named = tuple(each for each in rest.answers if each.term and each.step not in matter.steps)
    return Meaning(named, matter=matter)
