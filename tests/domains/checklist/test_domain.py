import cProfile
import pstats

import pytest
from hypothesis import given
from hypothesis import strategies as st

from domains.checklist.conditions import Compare
from domains.checklist.domain import ChecklistDomain
from domains.checklist.model import Checklist
from domains.checklist.step import Step
from domains.language.doc import Doc
from domains.meaning import Answer, Focus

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
    assert ROUND.find_steps(Doc(words), Focus(step="steam")) == found


def test_a_twin_is_found_in_the_current_item_unless_another_is_named():
    pumps, focus = plant(30), Focus(step="7.leaks")
    assert pumps.find_steps(Doc("the pressure"), focus) == ("7.pressure",)
    assert pumps.find_steps(Doc("pump twenty one pressure"), focus) == ("21.pressure",)


def test_an_answer_keeps_the_term_and_the_unit_said():
    (answer,) = ROUND.parse(Doc("the header is at four bar"), Focus(step="oil")).answers
    assert answer == Answer("steam", 58.02, term="header pressure", converted_from="4 bar")


@pytest.mark.parametrize("text", ["105, and slow down", "105 on the other boiler", "Dave says 105"])
def test_the_grammar_explains_every_word_or_none(text):
    assert ROUND.parse(Doc(text), Focus(step="steam")) is None


@pytest.mark.parametrize("text", ["sixty", "pressure 60, no leaks", "pump 12 pressure sixty"])
def test_the_work_does_not_grow_with_the_checklist(text):
    focus = Focus(step="50.pressure", last="49.leaks")
    short, long = (calls(plant(pumps).parse, Doc(text), focus) for pumps in (100, 1000))
    assert long <= 1.1 * short


@pytest.mark.parametrize("phrase", ["1 ", "not ", "for to ", "steam 60, no leaks and "])
def test_the_work_is_linear_in_the_utterance(phrase):
    focus = Focus(step="steam")
    short, long = (calls(ROUND.parse, Doc(phrase * times), focus) for times in (7, 28))
    assert long <= 5 * short


@given(
    st.text() | st.text("0123456789 .,-/:e½²\"'"), st.sampled_from(["steam", "leaks", "oil", None])
)
def test_any_text_gives_a_meaning_or_is_left_whole(text, step):
    meaning = ROUND.parse(Doc(text), Focus(step=step))
    assert meaning is None or meaning.answers or meaning.problem or meaning.requests


WORDING = "any no not there is clear of free from and or leaks dry on the did you 2 ? /"


@given(
    st.lists(st.sampled_from(WORDING.split()), min_size=1, max_size=6).map(" ".join), st.booleans()
)
def test_a_step_of_any_wording_takes_a_plain_yes(wording, is_asked):
    step = Step("it", "it", ask=wording) if is_asked else Step("it", wording)
    meaning = ChecklistDomain(Checklist("Round", (step,))).parse(Doc("yes"), Focus(step="it"))
    assert [answer.value for answer in meaning.answers] == [True]
