"""Clauses that say that some state holds now: not denied, asked about, past or supposed."""

from collections.abc import Iterator

from msgspec import Struct

from domains.commands.phrasebook import past
from domains.language.doc import Doc
from domains.meaning import Command, Matter, Meaning
from domains.plant.setting import Setting
from domains.plant.wordings import clause_around, spans_of, word_set


class Statement(Struct, frozen=True):
    subject: list[str]
    state: list[str]
    after: list[str]
    clause: range


def statements(doc: Doc, cue: str) -> Iterator[Statement]:
    for span in spans_of(cue, doc):
        clause = clause_around(doc, span)
        start = max(at for at in past("preamble", doc, clause.start) if at <= span.start)
        before, after = (
            doc.words[start : span.start],
            doc.words[span.stop : clause.stop],
        )
        asking = bool(before) and before[0] in word_set("questioning")
        asking = asking or doc.verbatim(clause).endswith("?")
        if asking or word_set("unreal") & set(before) or word_set("after_unreal") & set(after):
            continue
        subject = [word for word in before if word not in word_set("linking")]
        yield Statement(subject, doc.said(span), after, clause)


def is_a_reason(setting: Setting, *commands: Command) -> bool:
    """Whether the words are a note, or explain one of these commands."""
    requests = setting.plainly(setting.doc).requests
    return any(r.command in commands and r.words and not r.doubtful for r in requests)


def with_readings_beside(setting: Setting, statement: Statement, matter: Matter) -> Meaning:
    """Only those that name their step: the "no" of "no, it's locked out" is no reading."""
    rest = setting.plainly(setting.doc.apart_from(statement.clause))
    named = tuple(each for each in rest.answers if each.term and each.step not in matter.steps)
    return Meaning(named, matter=matter)
