"""Nothing that is said about the plant, or about their health, is dropped."""

import pytest

from agent.site.current import current_site
from agent.store.findings import list_findings
from domains.meaning import Answer, Matter, Meaning, Problem
from tests.driving import PLANT, ROOT, command, exported

TRUCKS = ROOT / "tests/plant/trucks.yml"
WORRY = "it wobbles"
REST = ("410", "no", "normal", "1000")


def notes(run=-1):
    return [(note["kind"], note["step"], note["text"]) for note in exported()[run]["notes"]]


@pytest.mark.parametrize(
    ("answers", "replies", "values"),
    [
        ((Answer("pressure", 105),), [], {"pressure": 105}),
        ((Answer("pressure", 130),), ["no"], {}),
        ((Answer("pressure", 999),), [], {}),
        ((), [], {}),
    ],
)
def test_a_concern_is_kept_whatever_becomes_of_the_answer(chat, meanings, answers, replies, values):
    meanings[WORRY] = Meaning(answers, concern=WORRY)
    talk = chat()

    reply = talk.say("hello", WORRY)

    assert "concern" in reply["text"].lower()
    assert "in the normal range" not in reply["text"] and "didn't" not in reply["text"]
    assert (talk.say(*replies) if replies else reply)["values"] == values
    assert notes() == [("concern", "pressure", WORRY)]


@pytest.fixture
def worried(chat, meanings):
    meanings[WORRY] = Meaning((Answer("pressure", 105),), concern=WORRY)
    talk = chat(PLANT, "Maria")
    talk.say("hello", WORRY)
    return talk


def test_it_reaches_the_summary_the_export_and_the_next_shift_only(worried, chat):
    summary = worried.say(*REST)["text"]
    worried.say("yes")
    omar = chat(PLANT, "Omar")

    assert WORRY in summary and "Nothing was abnormal" not in summary
    assert f"{WORRY},,,concern" in command("export", "--format", "csv")
    assert f'Maria today: "{WORRY}"' in omar.say("hello")["text"]
    omar.say("105", *REST, "yes")
    assert WORRY not in chat(PLANT, "Rose").say("hello")["text"]


def test_undo_takes_back_the_reading_and_then_the_concern(worried, chat):
    assert worried.say("undo")["values"] == {}
    assert notes() == [("concern", "pressure", WORRY)]

    assert WORRY in worried.say("undo")["text"]

    assert notes()[1:] == [("withdrawn concern", "pressure", WORRY)]
    assert WORRY not in worried.say("105", *REST)["text"]
    assert WORRY not in chat(PLANT, "Omar").say("hello")["text"]


def test_one_from_a_check_in_is_told_to_nobody_else(chat, meanings):
    meanings["twice"] = Meaning((Answer("medicines", False),), concern="I took them twice")
    chat("morning_check_in", "Rose").say("hello", "twice", "abandon", "yes")
    other = chat("morning_check_in", "Anna")

    said = [other.say(words)["text"] for words in ("hello", "any open findings?", "no")]

    assert not any("twice" in text or "Rose" in text for text in said)
    assert "twice" in chat("morning_check_in", "Rose").say("hello")["text"]


def test_one_stays_with_its_asset(chat, meanings):
    meanings[WORRY] = Meaning(concern=WORRY)
    chat(TRUCKS, "Maria").say("truck 1", WORRY, "stop")
    omar = chat(TRUCKS, "Omar")

    assert WORRY not in omar.say("truck 2")["text"]
    assert WORRY in omar.say("truck 1")["text"]


def test_a_reading_for_an_unknown_step_is_offered_as_a_note(chat, meanings):
    unknown = Problem("unknown_step", options=("mikes 2900",))
    meanings["both"] = Meaning((Answer("pressure", 105),), unknown)
    talk = chat()

    reply = talk.say("hello", "both")

    assert reply["values"] == {"pressure": 105} and "on this checklist" in reply["text"]
    assert talk.say("yes")["step"] == "stack"
    assert notes() == [("note", None, "mikes 2900")]


@pytest.mark.parametrize("before", [[], ["hello"], ["truck 1", "100"], ["truck 7"]])
def test_a_reading_beside_an_asset_is_taken_once_its_run_is_open(chat, meanings, before):
    matter = Matter("asset", assets=("truck 7",), answers=(Answer("hours", 1200),))
    meanings["that with hours"] = Meaning(matter=matter)

    reply = chat(TRUCKS).say(*before, "that with hours")

    assert (reply["asset"], reply["values"], reply["step"]) == (
        "truck 7",
        {"hours": 1200},
        "brakes",
    )
    assert exported()[-1]["readings"][0]["heard"] == "that with hours"


def test_an_unclear_reading_beside_an_asset_needs_its_own_yes(chat, meanings):
    matter = Matter("asset", assets=("truck 7",), answers=(Answer("hours", 1200),))
    meanings["that with hours"] = Meaning(matter=matter)
    talk = chat(TRUCKS)
    talk.say("hello", "that with hours", confidence=0.3)

    reply = talk.say("yes")

    assert (reply["asset"], reply["values"], reply["pending"]) == ("truck 7", {}, 1200)


@pytest.mark.parametrize("since", [[], ["nothing yet"], ["nothing yet", "160", "no"]])
@pytest.mark.parametrize(
    "words", ["put in a work order for the service brake", "get the service brake fixed"]
)
def test_a_request_for_repair_goes_with_the_finding(chat, since, words):
    reply = chat(TRUCKS).say("truck 1", "100", "no", *since, words)

    (finding,) = list_findings(current_site().database)
    assert (finding.status, finding.events[-1].text) == ("open", words)
    assert reply["values"]["brakes"] is False and "What have you done" not in reply["text"]


def test_a_request_that_names_nothing_goes_with_the_finding_just_made(chat):
    chat(TRUCKS).say("truck 1", "100", "no", "nothing yet", "get maintenance to look at it")
    (finding,) = list_findings(current_site().database)
    assert finding.events[-1].text == "get maintenance to look at it"


@pytest.mark.parametrize(("thing", "step"), [("hour meter", "hours"), ("roller door", None)])
def test_with_no_finding_a_request_for_repair_is_a_concern(chat, thing, step):
    words = f"raise a ticket for the {thing}"

    reply = chat(TRUCKS).say("truck 1", "100", "no", "nothing yet", words)

    assert reply["values"] == {"hours": 100, "brakes": False}
    assert notes() == [("concern", step, words)]


@pytest.mark.parametrize(
    "words",
    ["next truck, and note that the mirror is loose", "raise a ticket for the mirror, next truck"],
)
def test_words_to_keep_beside_next_truck_stay_with_the_truck_at_hand(chat, words):
    assert chat(TRUCKS).say("truck 1", "100", words)["asset"] == "truck 1"
    ((_, _, text),) = notes()
    assert "mirror" in text


@pytest.mark.parametrize(
    ("task", "lines", "is_told"),
    [
        (TRUCKS, ["truck 1", "100", "note that the cage is bent. go to truck 2"], True),
        (PLANT, ["hello", "105", "I'm Dave, stack temperature 410"], True),
        (TRUCKS, ["truck 1", "100", "go to truck 2"], False),
        (PLANT, ["hello", "105", "I'm Dave"], False),
    ],
)
def test_they_are_told_of_words_that_turning_elsewhere_left_unrecorded(chat, task, lines, is_told):
    assert ("haven't recorded the rest" in chat(task, "Maria").say(*lines)["text"]) is is_told
