"""The figures on inspection dialogs with injected faults."""

import json
import os
import re
import subprocess
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

import sqlalchemy as sa
from msgspec import Struct

from agent.models.nuf.examples import examples, reactions
from agent.models.nuf.fitting import fit_paper
from agent.models.nuf.models import Score, scorer_of, shipped
from agent.store.database import Database
from agent.store.schema import turns
from domains.language.lexicon import read_words
from user_models.nuf.score import Cause, Exchange, Labelled, Nuf

_HELD_OUT = Path(__file__).with_name("held_out.yml")
_FLAGGED_AT = 2.0
_COMPLAINTS = ("wrong", "lost", "too_fast", "too_wordy", "cut_off", "annoyed")


class Case(Struct, frozen=True):
    lead: Sequence[str]
    others: Sequence[Sequence[str]]
    reply: str
    cause: Cause | None  # None for a good turn


Outcome = tuple[Case, Nuf]


def cases(datasets: Path) -> list[Case]:
    """A complaint that the training phrasings happen to hold as well is left out."""
    trained = reactions(datasets)
    met = {_bare(text) for name in _COMPLAINTS for text in trained[name]}
    return [
        Case(scene["lead"], scene["others"], reply, None if kind == "good" else Cause(kind))
        for scene in read_words(_HELD_OUT)
        for kind, replies in scene["replies"].items()
        for reply in replies
        if kind == "good" or _bare(reply) not in met
    ]


def from_texts(held_out: Sequence[Case], score: Score) -> list[Outcome]:
    return [
        (case, score(Exchange(context, response, case.reply)))
        for case in held_out
        for context, response in case.others
    ]


def live(held_out: Sequence[Case]) -> tuple[list[Outcome], list[Exchange]]:
    """Through `chat --json`, with a new person for each case. The causes are in its database."""
    lines = [
        {"user": f"person {number}", "text": text}
        for number, case in enumerate(held_out)
        for text in (*case.lead, case.reply)
    ]
    with TemporaryDirectory() as home:
        url = f"sqlite:///{home}/turns.db"
        subprocess.run(
            [Path(sys.executable).with_name("heedful"), "chat", "boiler_room", "--json"],
            input="".join(f"{json.dumps(line)}\n" for line in lines).encode(),
            env=os.environ | {"HEEDFUL_HOME": home, "HEEDFUL_DATABASE_URL": url},
            stdout=subprocess.DEVNULL,
            check=True,
        )
        with Database(url).transaction() as connection:
            rows = iter(connection.execute(sa.select(turns).order_by(turns.c.id)).all())
    outcomes, exchanges = [], []
    for case in held_out:
        *_, before, last = (next(rows) for _ in range(len(case.lead) + 1))
        if last.heard != case.reply:
            raise RuntimeError(f"A turn failed, at or before {case.reply!r}.")
        outcomes.append((case, Nuf(last.nuf, last.nuf_cause and Cause(last.nuf_cause))))
        exchanges.append(Exchange(before.heard, before.said, last.heard))
    return outcomes, exchanges


def table(datasets: Path) -> Iterator[str]:
    held_out, score = cases(datasets), scorer_of(shipped())
    paper = fit_paper([Labelled(each.exchange, each.score) for each in examples(datasets)])
    outcomes, exchanges = live(held_out)
    yield "| Scorer | Faults at 2 or less | Good turns at 2 or less | Good turns under 2.5 | Right cause |"  # noqa: E501
    yield "|---|---|---|---|---|"
    yield _row("paper, other bots' texts", from_texts(held_out, paper))
    yield _row("shipped, other bots' texts", from_texts(held_out, score))
    yield _row("shipped, our texts", list(zip(held_out, map(score, exchanges), strict=True)))
    yield _row("shipped, live", outcomes)


def _row(name: str, outcomes: Sequence[Outcome]) -> str:
    faults = [nuf for case, nuf in outcomes if case.cause]
    good = [nuf for case, nuf in outcomes if not case.cause]
    right = [nuf.cause is case.cause for case, nuf in outcomes if case.cause and nuf.cause]
    cells = (
        [nuf.score <= _FLAGGED_AT for nuf in faults],
        [nuf.score <= _FLAGGED_AT for nuf in good],
        [nuf.score < 2.5 for nuf in good],
        right,
    )
    shown = (f"{fmean(cell):.1%} of {len(cell)}" if cell else "none given" for cell in cells)
    return f"| {name} | {' | '.join(shown)} |"


def _bare(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.lower()))
