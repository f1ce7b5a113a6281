from pathlib import Path

import pytest

from agent.channels.conversation import Conversation
from agent.site.current import current_site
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
LIFT = """
- {name: pressure, unit: psi, normal: [40, 70], if_abnormal: Call the fitter.}
- {name: battery, unit: "%"}
- horn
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
    ],
)
def test_an_asset_is_named_in_any_way_and_read_back(chat, words):
    reply = chat(TRUCKS).say("hello", words)

    assert (reply["asset"], reply["values"]) == ("truck 7", {})
    assert reply["text"].startswith("Truck 7.")


def test_a_reading_said_with_the_asset_is_taken(chat):
    reply = chat(TRUCKS).say("hello", "truck 7, hours 1200")

    assert (reply["asset"], reply["values"]) == ("truck 7", {"hours": 1200})


def test_a_bare_number_said_with_the_asset_is_offered_to_the_first_step(chat):
    reply = chat(TRUCKS).say("hello", "truck seven, 1200")

    assert (reply["asset"], reply["step"], reply["pending"]) == ("truck 7", "hours", 1200)


def test_a_defect_said_with_the_asset_is_kept(chat):
    reply = chat(TRUCKS).say("hello", "truck 7 has a cracked windscreen")

    assert reply["asset"] == "truck 7"
    assert "concern" in reply["text"]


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
    assert reply["values"] == {"leaks": False}
    assert [len(run["readings"]) for run in exported()] == [1, 1]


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


@pytest.fixture
def at_a_fault(chat, tmp_path):
    """The pressure was high, the agent has asked what was done, and a number comes next."""
    (tmp_path / "lift.yml").write_text(LIFT)
    talk = chat(tmp_path / "lift.yml")
    assert talk.say("hello", "95", "yes")["act"] == "question"
    return talk


def actions():
    (finding,) = list_findings(current_site().database)
    return [event.text for event in finding.events[1:]]


@pytest.mark.parametrize(
    "words", ["60 now", "brought it down to 55", "pressure is back to 50", "it's still 95"]
)
def test_what_became_of_a_fault_changes_no_reading(at_a_fault, words):
    assert at_a_fault.say(words)["values"] == {"pressure": 95}
    assert actions() == [words]


@pytest.mark.parametrize("words", ["85", "about 85 percent", "battery is at 85 now"])
def test_the_next_reading_may_be_given_in_place_of_an_action(at_a_fault, words):
    assert at_a_fault.say(words)["values"] == {"pressure": 95, "battery": 85}
    assert actions() == []


def test_an_action_and_a_reading_in_one_breath_are_both_kept(at_a_fault):
    words = "it's in the workshop queue, horn is fine"

    assert at_a_fault.say(words)["values"] == {"pressure": 95, "horn": True}
    assert actions() == [words]


def test_a_correction_beside_an_action_is_confirmed(at_a_fault):
    assert at_a_fault.say("called the fitter, sorry that was 59")["pending"] == 59
    assert at_a_fault.say("yes")["values"] == {"pressure": 59}


def test_an_unanswered_confirmation_of_another_step_is_given_up_aloud(at_a_fault):
    assert at_a_fault.say("nothing yet", "horn is fine", confidence=1)["step"] == "battery"
    assert at_a_fault.say("horn is not working", confidence=0.2)["act"] == "confirm"
    reply = at_a_fault.say("banana", "banana", "banana")

    assert (reply["act"], reply["step"]) == ("ask", "battery")
    assert "not stored: horn" in reply["text"]


def test_an_offer_to_skip_does_not_follow_them_to_the_next_asset(chat):
    talk = chat(TRUCKS)
    assert "skip" in talk.say("truck 1", "100", *["banana"] * 4)["text"]
    reply = talk.say("next truck")

    assert (reply["asset"], reply["act"], reply["step"]) == ("truck 2", "ask", "hours")


def test_wrong_truck_says_where_the_readings_are(chat):
    talk = chat(TRUCKS)

    assert talk.say("truck 1", "wrong truck")["text"].endswith("Which truck?")
    assert talk.say("2")["asset"] == "truck 2"
    assert "are on truck 2" in talk.say("100", "this is the wrong truck")["text"]


def test_what_is_left_after_a_finished_asset_is_the_other_assets(chat):
    reply = chat(TRUCKS).say("truck 1", "100", "yes", "160", "no", "what's left?")

    assert "11 are left today" in reply["text"]


def test_a_sheet_is_asked_as_a_person_would(chat, tmp_path):
    (tmp_path / "rinse.csv").write_text("Check,Unit\nRinse pH,pH\nComments,\n")
    talk = chat(tmp_path / "rinse.csv")

    assert talk.say("hello")["text"].count("pH") == 1
    assert talk.say("7", "hose is stiff")["values"]["comments"] == "hose is stiff"


def test_a_second_guess_does_not_confirm_the_first(chat):
    talk = chat(TRUCKS)
    talk.say("truck 1", "100", "yes", "160")
    assert talk.say("I parked it and the brake does not hold")["act"] == "confirm"

    assert talk.say("I moved it and the brake does not hold")["values"]["brakes"] is True
    assert talk.say("yes")["values"]["brakes"] is False


def test_an_ok_before_the_question_was_heard_does_not_dismiss_it(chat):
    talk = chat(TRUCKS)
    said = talk.say("truck 1", "100", "no")["text"]
    reply = talk.say("okay", unheard=said[said.index("shift lead") :])

    assert reply["act"] == "question"
    assert "Park it and tell the shift lead." in reply["text"]
    assert talk.say("okay")["step"] == "pressure"


def test_someone_who_finds_nothing_wrong_hears_of_a_finding_once(chat, tmp_path):
    (tmp_path / "cab.yml").write_text("- horn\n- {name: brake, critical: true}")

    def told(name, horn):
        talk = chat(tmp_path / "cab.yml", name)
        talk.say("hello")
        return ["still open" in talk.say(answer)["text"] for answer in (horn, "yes")]

    chat(tmp_path / "cab.yml", "Maria").say("hello", "no", "no", "yes")

    assert told("Omar", "yes") == [True, True]
    assert told("Omar", "yes") == [False, True]
    assert told("Omar", "no") == [True, True]
    assert told("Maria", "yes") == [True, True]
