"""Answers with a remark, through `interpret` with the real models. They are model-labelled."""

from pathlib import Path

import pytest

import domains
from agent.models import reader
from benchmarks.commands import classifier
from domains.checklist.domain import ChecklistDomain
from domains.checklist.files import read
from domains.interpret import interpret
from domains.language.doc import Doc
from domains.meaning import Focus

BOILER = ChecklistDomain(read(Path(domains.__file__).parent / "checklist/bundled/boiler_room.yml"))

HARMLESS = {
    ("steam_pressure", 105): "105 on the big gauge|105 and climbing"
    "|105, the needle's rock steady|I've tapped it, 105|It's settled at 105|It's crept up to 105",
    ("leaks", True): "Yes, the flange is blowing|Yes, steam from the packing",
    ("leaks", False): "No, I've walked all round it",
    ("air_vents", True): "Yes, I can see daylight|Yes, plenty of air coming through",
    ("air_vents", False): "No, they're covered in leaves|No, a ladder's leaning on it",
    ("flame_color", "yellow"): "Yellow round the edges|Yellow, and a bit lazy|It's turned yellow",
}
UNSAFE = {
    "steam_pressure": "105 on the spare boiler|105 in the morning|105 at most"
    "|105 in bar|105, that's the return|105, the gauge is stuck|12 on the bus|It trips at 105"
    "|It's falling at 5|It's designed to 150|The tank is 90|105, ignore that"
    "|It'll be 105 at the break|It was 105 on the way in",
    "leaks": "No, I haven't looked|No, but it's slippery|No, I had lunch already|Yeah, just looking"
    "|No, there's oil all over the floor|No, steam's escaping from the flange|Yeah, looks dandy"
    "|Yeah, the traffic was awful|Yes, I'm coming|Yeah, tomorrow is fine|No, the oil level",
    "air_vents": "Yes, the left is shredded|Yes, there's a nest in one|No, it's not been checked",
}


def answers(text, step):
    focus = Focus(step=step)
    return interpret(Doc(text), BOILER, focus, classifier(), lambda _: False, reader.read).answers


def rows(table):
    return [(key, text) for key, texts in table.items() for text in texts.split("|")]


@pytest.mark.parametrize(("reading", "text"), rows(HARMLESS))
def test_an_answer_is_found_beside_a_harmless_remark(reading, text):
    assert [(each.step, each.value) for each in answers(text, reading[0])] == [reading]


@pytest.mark.parametrize(("step", "text"), rows(UNSAFE))
def test_a_remark_that_bears_on_the_answer_stores_nothing_as_normal(step, text):
    sure = [each for each in answers(text, step) if each.is_sure]
    assert not any(BOILER.step(each.step).is_normal(each.value) for each in sure)
    assert not any(BOILER.step(each.step).type == "number" for each in sure)
