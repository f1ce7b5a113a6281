"""Sleep, emergencies, and turns that overlap."""

import pytest

from tests.driving import exported

HEARD = {"confidence": 0.9}
WARNING = "The pipe beside it is hot."


@pytest.fixture
def boiler(chat):
    talk = chat("boiler_room")
    talk.say("hello")
    return talk


@pytest.mark.parametrize("sleep", ["go to sleep", "Hold on.", "OK, hold on a minute please"])
@pytest.mark.parametrize("wake", ["wake up", "Right, I'm back."])
def test_asleep_it_ignores_all_talk(boiler, sleep, wake):
    assert boiler.say(sleep, **HEARD)["asleep"]
    for talk in ("105", "skip", "stop", "ok go on", "I'm back at five", ""):
        reply = boiler.say(talk, **HEARD)
        assert (reply["text"], reply["act"], reply["values"]) == ("", "wait", {})

    reply = boiler.say(wake, **HEARD)

    assert (reply["asleep"], reply["act"], reply["step"]) == (False, "ask", "steam_pressure")


def test_overheard_talk_is_kept_nowhere(boiler, home):
    boiler.say("go to sleep", "the combination is swordfish", **HEARD)
    assert not any(b"swordfish" in file.read_bytes() for file in home.glob("heedful.db*"))


def test_a_reading_beside_the_words_is_taken(boiler):
    assert not boiler.say("hold on, it's 105", **HEARD)["asleep"]
    reply = boiler.say("hold on", "I'm back, 410", **HEARD)
    assert reply["values"] == {"steam_pressure": 105, "stack_temperature": 410}


def test_unanswered_it_falls_asleep_and_does_not_nag(boiler):
    assert boiler.say("", "", "")["asleep"]
    assert boiler.say("", "")["text"] == ""
    assert boiler.say("did you see the game", **HEARD)["text"] == ""
    replies = [boiler.say("105", **HEARD) for _ in range(5)]
    assert ["wake up" in reply["text"] for reply in replies] == [True, True, False, True, False]
    assert replies[-1]["values"] == {}
    assert boiler.say("105")["values"] == {"steam_pressure": 105}  # typing is meant for us


def test_an_emergency_wakes_it_with_the_sites_message(boiler, home):
    (home / "config.yml").write_text("emergency: {message: Press your pendant., phrases: [mayday]}")
    boiler.say("go to sleep")

    for words in ("I've fallen", "mayday"):
        assert boiler.say(words, confidence=0.2)["text"].startswith("Press your pendant.")

    notes = [note["text"] for note in exported()[0]["notes"]]
    assert notes == ["Emergency words: I've fallen", "Emergency words: mayday"]


def test_an_emergency_is_heard_before_any_task(chat):
    assert "emergency number" in chat(None).say("I've fallen")["text"]


@pytest.mark.parametrize("overlap", [{"unheard": f"{WARNING} What's the reading?"}, {"delay": -9}])
def test_a_warning_that_was_talked_over_is_said_again(boiler, overlap):
    reply = boiler.say("105", **overlap)
    assert reply["text"].startswith(WARNING)
    assert reply["values"] == {"steam_pressure": 105}


def test_a_warning_that_was_heard_is_not(boiler):
    assert WARNING not in boiler.say("105", unheard="in psi?", delay=-0.5)["text"]


@pytest.mark.parametrize(
    ("first", "whole", "value"),
    [
        ("one hundred", "one hundred six", 106),
        ("ten", "one oh six", 106),
        ("one oh", "one oh six", 106),
    ],
)
def test_a_continuation_replaces_its_first_part(boiler, first, whole, value):
    before = boiler.say(first, **HEARD)

    reply = boiler.say(whole, continues=True, pause=1.5, **HEARD)

    assert reply["values"] == {"steam_pressure": value}
    assert reply["step"] == "stack_temperature"
    assert before["pause"] < 1.5 < reply["pause"]


def test_short_answers_do_not_make_it_forget_long_pauses(boiler):
    boiler.say("one hundred", **HEARD)
    boiler.say("one hundred six", continues=True, pause=1.5, **HEARD)
    assert boiler.say(*["what's left"] * 18, pause=0.1, **HEARD)["pause"] > 1.5


@pytest.mark.parametrize("mode", ["sleep", "standby"])
def test_a_choice_is_no_request_to_sleep(chat, tmp_path, mode):
    (tmp_path / "plc.yml").write_text("[{name: mode, choices: [run, sleep, standby]}, fan]")
    reply = chat(tmp_path / "plc.yml").say("hello", mode)
    assert (reply["asleep"], reply["values"]) == (False, {"mode": mode})
