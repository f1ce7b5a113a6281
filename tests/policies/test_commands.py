import pytest

from tests.driving import ROOT, exported

TRUCKS = ROOT / "tests/plant/trucks.yml"
YARD = """
- section: Roof
  steps: [gutters, {name: hatch, required: true}, aerial]
- section: Cellar
  steps: [sump, lights]
"""


@pytest.fixture
def yard(chat, tmp_path):
    (tmp_path / "yard.yml").write_text(YARD)
    talk = chat(tmp_path / "yard.yml")
    talk.say("hello")
    return talk


def left_out():
    return {r["step"].split(".")[-1]: r["reason"] for r in exported()[0]["readings"]}


@pytest.mark.parametrize(
    ("words", "steps"),
    [
        (["skip this section, it is too windy"], ["gutters", "aerial"]),
        (["skip this section", "it is too windy"], ["gutters", "aerial"]),
        (["skip the rest because it is too windy"], ["gutters", "aerial", "sump", "lights"]),
    ],
)
def test_several_steps_are_left_out_with_a_reason_but_no_required_one(yard, words, steps):
    reply = yard.say(*words)

    assert reply["step"].endswith("hatch")
    assert list(left_out()) == steps
    assert all("it is too windy" in reason for reason in left_out().values())
    assert "5 steps are left" in yard.say("undo", "what's left")["text"]


def test_nothing_is_left_out_without_a_reason(yard):
    assert yard.say("skip the rest", "never mind")["step"].endswith("gutters")
    assert left_out() == {}


def test_the_open_findings_are_those_of_the_asset_and_suggest_no_reading(chat):
    chat(TRUCKS, "Maria").say("truck 1", "100", "yes", "195", "yes", "stop")
    talk = chat(TRUCKS, "Omar")

    assert "No finding is open on truck 2" in talk.say("truck 2", "any open findings?")["text"]
    said = talk.say("truck 1", "what are the open findings")["text"]
    assert "hydraulic pressure, from Maria today" in said and "195" not in said


@pytest.mark.parametrize("words", ["I can't find it", "I can't find the number"])
def test_someone_who_cannot_find_the_truck_is_given_a_way_on(chat, words):
    talk = chat(TRUCKS)

    assert 'say "next truck"' in talk.say("hello", words)["text"]
    assert talk.say("next truck")["asset"] == "truck 1"
