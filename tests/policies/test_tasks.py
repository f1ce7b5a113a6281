"""Tasks are a stack, and what each was asking is never lost."""

from random import Random

import pytest

from agent.channels.conversation import Conversation
from agent.outcome import Response
from agent.site.current import current_site
from agent.turn import understanding
from domains.meaning import Meaning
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
    record = [run["readings"] for run in exported()]

    again = chat(task, "Maria").say(first_line)

    fields = ("act", "step", "pending", "values")
    assert [again[each] for each in fields] == [asked[each] for each in fields]
    assert again["text"].split()[-1] in (asked["text"].split()[-1], "pressure?")
    assert [run["readings"] for run in exported()] == record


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


WANDERING = [
    *(CHECK_IN, BUS, GAME, "switch to the forklift check", "the boiler round", "back to the round"),
    *("truck 2", "next truck", "it's locked out", "take over from Omar", "I'm Omar", "I'm Maria"),
    *("105", "150", "yes", "yes", "no", "no", "", "ok", "blah", "repeat", "huh", "help", "undo"),
    *("wait", "go to sleep", "wake up", "stop", "that's enough", "abandon", "skip the rest"),
    *("what time is it", "any open findings", "raise a ticket for it", "I've fallen", "add a note"),
    *("I can't find the number", "forget me", "a worry", "a doubt", "a doubt", "RESTART"),
]


@pytest.mark.parametrize("seed", range(3))
def test_no_way_through_the_tasks_breaks_a_turn(runtime, meanings, monkeypatch, seed):
    chance, identity = Random(seed), "named" if seed % 3 else "shared"
    meanings["a worry"] = Meaning(concern="a worry")
    doubt = {"a doubt": "possible", "I've fallen": "certain"}
    monkeypatch.setattr(understanding, "danger_in", lambda text, *_: doubt.get(text, "none"))
    words = "RESTART"
    for _ in range(120):
        if words == "RESTART":
            name = chance.choice([None, "boiler_room", "forklift", "bus"])
            talk = Conversation(
                runtime, "Maria", name and current_site().catalog.choose(name), identity
            )
        words = chance.choice(WANDERING)

        outcome = talk.say(words, confidence=chance.choice([None, None, 0.3]))

        assert isinstance(outcome, Response) and outcome.saved, outcome.text
        assert outcome.text or outcome.reply.act == "wait"
