"""What a service gets from the dialog, shown on the manual's own, installed as a package."""

from itertools import pairwise

import pytest

from agent.errors import AgentError
from agent.site.current import current_site
from agent.site.services import check_settings
from heedful import Move
from tests.driving import exported, stored
from tests.manual import examples


@pytest.fixture(autouse=True)
def installed(tmp_path, monkeypatch):
    package = tmp_path / "site-packages" / "canteen-1.0.dist-info"
    package.mkdir(parents=True)
    (package / "METADATA").write_text("Name: canteen\nVersion: 1.0\n")
    (package / "entry_points.txt").write_text(
        "[heedful.domains]\nlunch = canteen:Lunch\nbroken = no_such_module:X\n"
    )
    (package.parent / "canteen.py").write_text(examples("docs/extending.md", "python")[-1])
    monkeypatch.syspath_prepend(package.parent)


@pytest.fixture
def lunch(chat):
    talk = chat("lunch")
    reply = talk.say("hello")
    assert (reply["act"], reply["step"]) == ("ask", "day")
    return talk


def test_it_closes_with_its_question(lunch):
    reply = lunch.say("Monday")
    assert reply["text"] == "Leek soup. Fish pie. Plum tart. Another day?"
    assert reply["nuf"] > 4

    assert lunch.say("no thanks")["text"] == "Have I helped you?"
    reply = lunch.say("yes")

    assert (reply["act"], reply["values"]) == ("done", {"day": "monday"})
    assert exported() == []


def test_a_slow_listener_gets_pieces_and_can_hear_each_again(lunch):
    first = lunch.say("Monday", delay=7)
    assert first["act"] == "coach"
    assert "Fish pie" in first["text"] and "Plum tart" not in first["text"]
    assert "Fish pie" in lunch.say("say that again")["text"]
    assert "Leek soup" in lunch.say("what was that soup again")["text"]
    assert "Plum tart" not in lunch.say("")["text"]
    assert lunch.say("okay")["text"] == "Plum tart. Another day?"


def test_a_repeat_comes_in_smaller_pieces(lunch):
    reply = lunch.say("Monday", "repeat")
    assert "Leek soup" in reply["text"] and "Plum tart" not in reply["text"]


def test_doubtful_speech_is_confirmed_first(lunch):
    reply = lunch.say("Monday", confidence=0.3)
    assert (reply["act"], reply["values"]) == ("confirm", {})
    assert lunch.say("no")["step"] == "day"
    lunch.say("Tuesday", confidence=0.3)
    assert lunch.say("yes")["values"] == {"day": "tuesday"}


def test_a_failed_question_is_put_another_way(lunch):
    reply = lunch.say("huh?")
    assert reply["text"] == "Name a weekday. For which day of the week?"
    assert reply["nuf"] <= 2


def test_requests_about_the_voice_hold(lunch):
    assert lunch.say("slower please")["wpm"] < 175


def test_a_regular_gets_the_brief_question(lunch):
    replies = [lunch.say("Monday", "stop", "hello") for _ in range(4)]
    assert replies[-1]["text"].endswith(" Day?")


def test_now_and_then_it_asks_if_they_would_return(lunch):
    asked = []
    for _ in range(8):
        asked.append("again" in lunch.say("Monday", "no")["text"])
        if asked[-1]:
            assert lunch.say("yes")["text"] == "Have I helped you?"
        assert lunch.say("yes")["act"] == "done"
        lunch.say("hello")
    assert asked == [False, False, False, True] * 2


@pytest.mark.parametrize("way_back", [["back to the round"], ["no", "yes"], ["boiler round"]])
def test_a_round_resumes_at_the_same_step(chat, way_back):
    talk = chat("boiler_room")
    talk.say("hello", "105")

    assert talk.say("what's for lunch?")["step"] == "day"
    talk.say("410", "Monday")
    reply = talk.say(*way_back)

    assert (reply["act"], reply["step"]) == ("ask", "stack_temperature")
    assert stored(exported()[0]) == reply["values"] == {"steam_pressure": 105}


def test_a_value_that_waits_for_a_yes_still_waits(chat):
    reply = chat("boiler_room").say("hello", "150", "what's for lunch?", "back to work")
    assert (reply["act"], reply["pending"], reply["values"]) == ("confirm", 150, {})


def test_an_errand_can_be_left_and_taken_up_again(lunch):
    assert lunch.say("switch to the boiler round", "105")["values"] == {"steam_pressure": 105}
    reply = lunch.say("back to the lunch menu")
    assert reply["text"].startswith("Back to the lunch menu.") and reply["step"] == "day"


def test_one_checklist_can_be_left_for_another(chat):
    talk = chat("boiler_room")
    assert talk.say("hello", "105", "let's do the morning check-in")["step"] == "medicines"
    reply = talk.say("go back to the boiler round")
    assert (reply["step"], reply["values"]) == ("stack_temperature", {"steam_pressure": 105})


def test_it_asks_when_two_tasks_fit(chat, home):
    (home / "domains").mkdir(parents=True)
    for name in ("north_pumps", "south_pumps"):
        (home / "domains" / f"{name}.yml").write_text("- seals")
    talk = chat(None)

    assert (
        talk.say("hello", "the pumps")["text"] == "Did you mean the north pumps or the south pumps?"
    )
    assert "south pumps" in talk.say("south")["text"]


@pytest.mark.parametrize("task", [None, "boiler_room", "lunch"])
def test_talk_that_is_for_nothing_never_gets_one_reply_twice_running(chat, task):
    talk = chat(task)
    talk.say("hello")
    replies = [talk.say("who won the election in Peru")["text"] for _ in range(10)]
    assert all(first != second for first, second in pairwise(replies))


@pytest.mark.parametrize("words", ["okay", "got it, thanks", "no", "that's all"])
def test_someone_who_has_their_answer_is_not_kept(lunch, words):
    assert lunch.say("Monday", words)["text"] == "Have I helped you?"


def test_a_round_survives_a_bus_question_and_a_game(chat):
    talk = chat("boiler_room")
    talk.say("hello", "105")
    assert talk.say("when's the next bus from Main and Third to the hospital?")["values"]["route"]
    assert "back to the round" in talk.say("oil level normal")["text"]
    talk.say("let's play a game", "the boiler room", "the stack temperature", "410")
    assert "Was that fun?" in talk.say("stop the game")["text"]

    reply = talk.say("yes")

    assert reply["step"] == "stack_temperature"
    assert stored(exported()[0]) == reply["values"] == {"steam_pressure": 105}


def _raise(*_):
    raise RuntimeError("the kitchen is on fire")


@pytest.mark.parametrize(
    "respond", [_raise, lambda *_: None, lambda *_: Move(("Soup",), state=object())]
)
def test_a_faulty_service_leaves_the_round_as_it_was(chat, monkeypatch, respond):
    monkeypatch.setattr("canteen.Lunch.respond", respond)

    reply = chat("boiler_room").say("hello", "105", "what's for lunch?")

    assert reply["text"].startswith("Sorry, I can't help with that just now. Back to the boiler")
    assert (reply["step"], reply["values"]) == ("stack_temperature", {"steam_pressure": 105})


def test_one_that_cannot_understand_does_not_spoil_the_others(chat, monkeypatch):
    monkeypatch.setattr("canteen.Lunch.understand", _raise)
    assert chat(None).say("hello", "when's the next bus?")["step"] == "from"


def test_one_that_is_removed_lets_the_person_go(chat, monkeypatch):
    talk = chat("boiler_room")
    talk.say("hello", "105", "what's for lunch?")
    monkeypatch.delitem(current_site().catalog._services, "lunch")

    reply = talk.say("Monday")

    assert "no longer on offer" in reply["text"] and reply["step"] == "stack_temperature"


@pytest.mark.parametrize("section", ["agents: [{name: Robin}]", "emergency: {mesage: Shout.}"])
def test_a_bad_section_is_refused_at_start_up_but_stops_no_reading(chat, home, section):
    talk = chat("boiler_room")
    (home / "config.yml").write_text(section)

    with pytest.raises(AgentError, match=section.partition(":")[0]):
        check_settings()

    assert talk.say("hello", "what's for lunch?", "back to work", "105")["values"]
    assert "emergency number" in talk.say("I've fallen")["text"]


def test_the_check_in_is_known_by_that_name_alone(chat):
    assert chat(None).say("I'd like to do my check in")["step"] == "medicines"
    assert chat("boiler_room").say("hello", "go to the check-in")["step"] == "medicines"


@pytest.mark.parametrize("words", ["when's the next bus to the hospital", "let's play a game"])
def test_a_request_is_not_stored_as_what_was_done(chat, words):
    talk = chat("boiler_room")
    assert not talk.say("hello", "150", "yes", words)["stored"]
    assert "done about" in talk.say("back to the round")["text"]


def test_back_to_the_round_is_harmless_within_it(chat):
    reply = chat("boiler_room").say("hello", "105", "back to the round")
    assert "can't find" not in reply["text"] and reply["step"] == "stack_temperature"


def test_a_misheard_request_leaves_them_at_the_door(chat):
    talk = chat(None)
    talk.say("hello")
    talk.say("what's for lunch?", confidence=0.3)
    assert talk.say("no")["act"] == "question"
    assert talk.say("the boiler round")["step"] == "steam_pressure"


def test_my_round_is_the_sites_own(chat, home):
    assert "Did you mean" in chat(None).say("hello", "I want to do the inspection")["text"]
    (home / "domains").mkdir(parents=True)
    (home / "domains" / "pumps.yml").write_text("- seals")
    assert chat(None).say("hello", "let's do my round")["step"] == "seals"


def test_a_spoken_question_leaves_a_text_step(chat, tmp_path):
    (tmp_path / "walk.yml").write_text("[{name: remarks, type: text}]")
    assert chat(tmp_path / "walk.yml").say("hello", "when's the next bus")["step"] == "from"
