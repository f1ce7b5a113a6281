from pathlib import Path

import pytest

from agent.conversation import Conversation
from agent.site import current_site
from agent.store.findings import list_findings
from tests.driving import exported

TRUCKS = Path(__file__).with_name("trucks.yml")
PUMPS = """
title: Pump house
steps:
  - {id: tag, name: lock-out tag fitted}
  - section: Pumps
    for_each: [pump 1, pump 2]
    steps: [{name: running, normal: yes}, {name: pressure, unit: psi, possible: [0, 200]}]
"""


@pytest.fixture
def pumps(chat, tmp_path):
    (tmp_path / "pumps.yml").write_text(PUMPS)
    talk = chat(tmp_path / "pumps.yml")
    talk.say("hello")
    return talk


@pytest.mark.parametrize(
    "words",
    [
        "truck 7",
        "number seven",
        "it's the seven",
        "forklift 07",
        "six, no, seven",
        "truck 7, hours 90",
    ],
)
def test_an_asset_is_named_in_any_way_and_read_back(chat, words):
    reply = chat(TRUCKS).say("hello", words)

    assert (reply["asset"], reply["values"]) == ("truck 7", {})
    assert reply["text"].startswith("Truck 7.")


@pytest.mark.parametrize("words", ["truck 17", "seven or eight", "1200", "that one"])
def test_an_asset_is_never_guessed(chat, words):
    reply = chat(TRUCKS).say("hello", words)

    assert (reply["asset"], reply["act"], exported()) == (None, "question", [])


def test_a_meter_is_compared_with_its_own_asset(chat):
    talk = chat(TRUCKS)
    talk.say("truck 1", "5000", "abandon", "yes")

    assert talk.say("truck 2", "100")["values"] == {"hours": 100}
    assert "lower than last time" in talk.say("truck 1", "100")["text"]


def test_a_reading_for_another_asset_is_not_stored_on_this_one(chat):
    reply = chat(TRUCKS).say("truck 1", "100", "truck 2, no leaks")

    assert reply["asset"] == "truck 2"
    assert [len(run["readings"]) for run in exported()] == [1]


def test_a_lock_out_closes_one_pump_and_raises_no_finding(pumps):
    assert "pump 1" in pumps.say("yes", "no, it's tagged out")["text"]
    reply = pumps.say("yes")

    assert (reply["step"], reply["values"]) == ("pump_2.running", {"tag": True})
    assert list_findings(current_site().database) == []
    assert pumps.say("undo")["step"] == "pump_1.running"


def test_talk_of_locks_is_not_always_a_lock_out(pumps):
    replies = [pumps.say(words) for words in ("lock-out tag fitted", "it's not locked out")]

    assert not any("out of service" in reply["text"] for reply in replies)
    assert (replies[-1]["step"], replies[-1]["values"]) == ("pump_1.running", {"tag": True})


@pytest.mark.parametrize("words", [["it's pegged"], ["400", "400"], ["400", "I'm sure"]])
def test_off_the_scale_is_abnormal_with_no_number(chat, words):
    reply = chat(TRUCKS).say("truck 1", "100", "yes", *words)

    reading = exported()[0]["readings"][-1]
    assert (reading["step"], reading["value"], reading["status"]) == ("pressure", None, "abnormal")
    assert all(each in reading["heard"] for each in words)
    assert "Lower the forks and stand clear." in reply["text"]


def test_an_impossible_number_that_is_heard_twice_is_checked(chat):
    talk = chat(TRUCKS)
    talk.say("truck 1", "100", "yes")

    assert "off the scale?" in talk.say("400", "400", confidence=0.9)["text"]
    assert talk.say("no", "160")["values"]["pressure"] == 160


def test_a_number_in_an_action_is_no_reading(chat):
    reply = chat(TRUCKS).say("truck 1", "100", "no", "I called extension 160")

    assert (reply["step"], reply["values"]) == ("pressure", {"hours": 100, "brakes": False})


def test_a_lock_out_after_a_fault_is_its_action_too(chat):
    chat(TRUCKS).say("truck 1", "100", "no", "it's tagged out", "yes")

    (finding,) = list_findings(current_site().database)
    assert (finding.status, finding.events[-1].text) == ("open", "it's tagged out")
    assert exported()[0]["status"] == "complete"


def test_a_name_like_another_is_confirmed_on_a_shared_headset(runtime, chat):
    chat(TRUCKS, "Maria").say("hello")
    headset = Conversation(runtime, "guest", current_site().catalog.choose(str(TRUCKS)), "shared")
    headset.open()

    assert headset.say("Mario").user == "guest"
    assert headset.say("no").text == "Is that Maria?"
    assert headset.say("yes").user == "Maria"
