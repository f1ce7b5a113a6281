import cProfile
import json
import pstats

import pytest
from hypothesis import given
from hypothesis import strategies as st

from domains.checklist.conditions import Compare
from domains.checklist.domain import ChecklistDomain
from domains.checklist.model import Checklist
from domains.checklist.step import Step
from domains.meaning import Answer, Focus, Meaning

STEPS = (
    Step("steam", "steam pressure", "number", jargon=("header pressure",), unit="psi"),
    Step("gas", "gas pressure", "number"),
    Step("leaks", "leaks", ask="Any leaks?", normal=False),
    Step("place", "leak location", "text", when=Compare("leaks", "is", True)),
    Step("oil", "oil level", "choice", choices=("low", "normal", "high"), normal=("normal",)),
)
ROUND = ChecklistDomain(Checklist("Round", STEPS))


def plant(pumps):
    steps = (
        Step(f"{pump}.{name}", name, kind, item=f"pump {pump}")
        for pump in range(1, pumps + 1)
        for name, kind in (("pressure", "number"), ("leaks", "yes_no"))
    )
    return ChecklistDomain(Checklist("Plant", tuple(steps)))


def calls(function, *arguments):
    """A measure of work that, unlike time, is the same on every machine."""
    function(*arguments)  # fills the caches
    with cProfile.Profile() as profile:
        function(*arguments)
    return pstats.Stats(profile).total_calls


def test_the_version_follows_the_content():
    assert ChecklistDomain(Checklist("Round", STEPS)).version == ROUND.version
    assert ChecklistDomain(Checklist("Round", STEPS[:2])).version != ROUND.version


def test_steps_follow_their_conditions():
    assert [step.id for step in ROUND.steps({}, start="leaks")] == ["leaks", "oil"]
    assert [step.id for step in ROUND.steps({"leaks": True}, start="place")] == ["place", "oil"]
    assert ROUND.dependents("leaks") == (ROUND.step("place"),)
    assert ROUND.dependents("oil") == ()


@pytest.mark.parametrize(
    ("left_out", "named"),
    [("a", "a"), ("abc", "a, b and c"), ("abcdef", "a, b, c and 3 other items")],
)
def test_the_notice_names_what_is_left_out(left_out, named):
    (notice,) = ChecklistDomain(Checklist("Round", STEPS, tuple(left_out))).notices
    assert notice.endswith(f"leave out {named}.")
    assert ROUND.notices == ()


@pytest.mark.parametrize(
    ("words", "found"),
    [
        ("the oil", ("oil",)),
        ("Header pressure?", ("steam",)),
        ("leaks", ("leaks",)),
        ("the pressure", ("steam", "gas")),
        ("the oil change", ()),
        ("", ()),
    ],
)
def test_finding_steps(words, found):
    assert ROUND.find_steps(words, Focus(step="steam")) == found


def test_a_twin_is_found_in_the_current_item_unless_another_is_named():
    pumps, focus = plant(30), Focus(step="7.leaks")
    assert pumps.find_steps("the pressure", focus) == ("7.pressure",)
    assert pumps.find_steps("pump twenty one pressure", focus) == ("21.pressure",)


def test_an_answer_keeps_the_term_and_the_unit_said():
    (answer,) = ROUND.understand("the header is at four bar", Focus(step="oil")).answers
    assert answer == Answer("steam", 58.02, term="header pressure", converted_from="4 bar")


@pytest.mark.parametrize(
    ("text", "rest"),
    [("105, and Slow Down please", "Slow Down please"), ("um, 105", ""), ("Go back!", "Go back!")],
)
def test_the_rest_is_verbatim(text, rest):
    assert ROUND.understand(text, Focus(step="steam")).rest == rest


@pytest.mark.parametrize("text", ["sixty", "pressure 60, no leaks", "pump 12 pressure sixty"])
def test_the_work_does_not_grow_with_the_checklist(text):
    focus = Focus(step="50.pressure", last="49.leaks")
    short, long = (calls(plant(pumps).understand, text, focus) for pumps in (100, 1000))
    assert long <= 1.1 * short


@pytest.mark.parametrize("phrase", ["1 ", "not ", "for to ", "steam 60, no leaks and "])
def test_the_work_is_linear_in_the_utterance(phrase):
    focus = Focus(step="steam")
    short, long = (calls(ROUND.understand, (phrase * 1000)[:size], focus) for size in (500, 2000))
    assert long <= 5 * short


@given(
    st.text() | st.text("0123456789 .,-/:e½²\"'"), st.sampled_from(["steam", "leaks", "oil", None])
)
def test_any_text_gives_a_meaning_or_is_left_whole(text, step):
    meaning = ROUND.understand(text, Focus(step=step))
    assert meaning.answers or meaning.problem or meaning.requests or meaning == Meaning(rest=text)


def lines(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def test_other_talk_stores_nothing(datasets):
    answers = {"yes", "no", "general_affirm", "general_negate"}
    talk = [
        line["text"]
        for name in ("clinc150", "hwu64")
        for line in lines(datasets / "language" / f"{name}.jsonl")[1::2]
        if line["intent"] not in answers
    ]
    tries = [
        ROUND.understand(t, Focus(step=step)) for t in talk for step in ("steam", "leaks", "oil")
    ]
    stored = [meaning for meaning in tries if not all(a.doubtful for a in meaning.answers)]
    assert len(stored) <= 0.005 * len(tries)


def test_defect_notes_are_kept_verbatim(datasets):
    notes = [line["text"] for line in lines(datasets / "language" / "defect-notes.jsonl")]
    heard = [ROUND.understand(note, Focus(step="place")).answers for note in notes]
    assert heard == [(Answer("place", note),) for note in notes]
