"""Tasks are a stack, and what each was asking is never lost."""

import pytest

from tests.driving import PLANT, ROOT, exported

TRUCKS = ROOT / "tests/plant/trucks.yml"
CHECK_IN, BUS, GAME = "go to the check-in", "when's the next bus?", "let's play a game"


@pytest.mark.parametrize(
    "detour",
    [[CHECK_IN], [CHECK_IN, "yes"], [CHECK_IN, BUS], [BUS, CHECK_IN], [GAME], [CHECK_IN, "wait"]],
    ids=str,
)
def test_back_to_the_round_returns_from_any_task(chat, detour):
    talk = chat("boiler_room")
    talk.say("hello", "105", "change the steam pressure to 150")
    assert talk.say(*detour)["pending"] is None

    reply = talk.say("back to the round")

    assert (reply["pending"], reply["values"]) == (150, {"steam_pressure": 105})
    assert talk.say("back to the round", "yes")["values"] == {"steam_pressure": 150}


@pytest.mark.parametrize("task", [PLANT, None], ids=["its checklist", "the front door"])
@pytest.mark.parametrize("first_line", ["hello", "", "yes"])
@pytest.mark.parametrize(
    "before",
    [
        ["130"],
        ["105", "410", "change the steam pressure to 130"],
        ["105", "410", "no", "normal", "1000", "change the steam pressure to 130"],
        ["105", "abandon"],
        ["105", "add a note"],
        ["130", "yes"],
    ],
    ids=str,
)
def test_a_question_is_asked_again_after_a_restart(chat, before, first_line, task):
    asked = chat(PLANT, "Maria").say("hello", *before)
    record = exported()

    again = chat(task, "Maria").say(first_line)

    fields = ("act", "step", "pending", "values")
    assert [again[each] for each in fields] == [asked[each] for each in fields]
    assert again["text"].split()[-1] in (asked["text"].split()[-1], "pressure?")
    assert exported() == record


def test_a_correction_is_confirmed_days_later(chat):
    chat().say("hello", "105", "change the steam pressure to 130", at="2030-01-01T08:00:00Z")
    talk = chat()

    reply = talk.say("hello", at="2030-01-04T09:00:00Z")

    assert "begun 3 days ago" in reply["text"] and reply["pending"] == 130
    assert talk.say("yes", at="2030-01-04T09:00:10Z")["values"] == {"pressure": 130}


def test_a_round_of_minutes_ago_is_not_called_old(chat):
    chat().say("hello", "105", "stop")
    assert " ago" not in chat().say("hello")["text"]


def test_a_service_carries_on_after_a_restart(chat):
    chat("bus").say("hello", "from Main and Third")
    reply = chat("bus").say("hello")
    assert (reply["step"], list(reply["values"])) == ("to", ["from"])


@pytest.mark.parametrize("task", [None, PLANT, TRUCKS, "morning_check_in", "bus", "game"])
def test_the_shared_commands_work_in_any_task(chat, task):
    talk = chat(task)
    asked = talk.say("hello")

    told = talk.say("what time is it?", at="2030-01-01T14:05:00+01:00")

    assert told["text"].startswith("It's 2:05 PM.") and told["step"] == asked["step"]
    assert talk.say("slower")["wpm"] < asked["wpm"]
    assert talk.say("one moment")["act"] == "wait"
    assert talk.say("ready")["step"] == asked["step"]
    assert talk.say("stop")["act"] == "done"
