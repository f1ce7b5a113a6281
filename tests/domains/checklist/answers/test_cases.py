"""The tables in cases/, each for the checklist of the same name. They are model-labelled.

Under each focus, a meaning is followed by the utterances that have it. A meaning lists answers
(`steam=105`, with `?` if doubtful and `*` if a correction), then the kind of any problem,
`wrong:STEP`, and `agrees` or `declines`. The grammar must give just that for those under `cases`.
Those under `free` are for the reader, which must offer the same values. `unsure` allows anything
but an answer that would be stored without a question.
"""

from functools import cache
from pathlib import Path

import pytest

from agent.models import reader
from benchmarks.commands import classifier
from domains.checklist.domain import ChecklistDomain
from domains.checklist.files import read
from domains.interpret import interpret
from domains.language.doc import Doc
from domains.language.lexicon import read_words
from domains.meaning import Focus

HERE = Path(__file__).parent


@cache
def domain(name):
    return ChecklistDomain(read(HERE / "checklists" / f"{name}.yml"))


def value(text):
    return int(text) if text.isdigit() else {"yes": True, "no": False}.get(text, text)


def cases(heading):
    for path in sorted((HERE / "cases").glob("*.yml")):
        for scene in read_words(path):
            fields = dict(scene["focus"])
            fields["values"] = {step: value(v) for step, v in fields.get("values", {}).items()}
            if "pending" in fields:
                fields["pending"] = value(fields["pending"])
            focus = Focus(**fields)
            for expected, texts in scene.get(heading, {}).items():
                for text in texts:
                    name = f"{path.stem} {focus.step} {focus.expects}: {text}"
                    yield pytest.param(path.stem, focus, text, expected, id=name)


def written(value):
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "+".join(value) if isinstance(value, tuple) else str(value)


def summary(meaning):
    parts = [
        f"{a.step}={written(a.value)}{'?' * a.doubtful}{'*' * a.corrects}" for a in meaning.answers
    ]
    parts += [meaning.problem.kind] if meaning.problem else []
    parts += [f"{request.command.value}:{request.step}" for request in meaning.requests]
    parts += {True: ["agrees"], False: ["declines"], None: []}[meaning.assent]
    return " ".join(parts) or "nothing"


@pytest.mark.parametrize(("checklist", "focus", "text", "expected"), list(cases("cases")))
def test_the_grammar(checklist, focus, text, expected):
    meaning = domain(checklist).parse(Doc(text), focus)
    assert meaning and summary(meaning) == expected


@pytest.mark.parametrize(("checklist", "focus", "text", "expected"), list(cases("free")))
def test_free_speech(checklist, focus, text, expected):
    meaning = interpret(
        Doc(text), domain(checklist), focus, classifier(), lambda _: False, reader.read
    )
    if expected == "unsure":
        assert not any(answer.is_sure for answer in meaning.answers), summary(meaning)
    else:
        assert " ".join(f"{a.step}={written(a.value)}" for a in meaning.answers) == expected
