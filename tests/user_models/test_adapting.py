"""How the agent adapts, seen from outside: through `chat --json`, on the boiler-room round."""

import json
from datetime import datetime, timedelta, timezone

import pytest

from domains.checklist import files
from tests.driving import command, exported, stored

BOILER = files.read(files.BUNDLED / "boiler_room.yml")
STEPS = {step.id: step for step in BOILER.steps}
NORMAL = {
    "steam_pressure": "105",
    "stack_temperature": "410",
    "oil_level": "normal",
    "leaks": "no leaks",
    "water_level": "normal",
    "feedwater_temperature": "200",
    "gas_pressure": "10",
    "flame_color": "blue",
    "conductivity": "2000",
    "makeup_meter": "5000",
    "air_vents": "yes they are clear",
}


def on(day):
    return (datetime(2030, 1, 1, 8, tzinfo=timezone.utc) + timedelta(days=day)).isoformat()


def do_round(talk, day=0, lost_at=(), follows=True, delays=None, **fields):
    """Answers normally, asking for help at some steps. Returns every reply that had a step."""
    reply, replies, asked = talk.say("hello", at=on(day)), [], set()
    while reply["act"] != "done":
        assert len(replies) < 100, reply
        step, timing = reply["step"], {}
        replies += [reply] if step else []
        if step in lost_at and step not in asked:
            asked.add(step)
            text = "where is it?"
        elif reply["act"] == "ask" or (reply["act"] == "coach" and not follows):
            text, timing = NORMAL[step], {} if delays is None else {"delay": delays.get(step, 2)}
        else:
            text = "ok" if reply["act"] == "coach" else "yes"
        reply = talk.say(text, at=on(day), **(timing | fields))
    return replies


def details(replies):
    """The level at which each step was first asked."""
    return {reply["step"]: reply["detail"] for reply in reversed(replies)}


@pytest.fixture
def talk(chat):
    return chat("boiler_room", "Maria")


@pytest.fixture
def veteran(talk):
    for day in (-2, -1):
        do_round(talk, day, delays={})
    return talk


def test_a_veteran_is_soon_brief_and_then_gets_one_short_turn_a_reading(talk):
    first = do_round(talk)
    second, third = do_round(talk, 1), do_round(talk, 2)

    assert first[0]["detail"] == "plain"
    assert {reply["detail"] for reply in first[4:] + second} == {"brief"}
    assert len(second) == len(NORMAL)
    words = [len(r["text"].replace(STEPS[r["step"]].warning, "").split()) for r in second[1:]]
    assert sum(words) / len(words) <= 8
    assert [reply["text"] for reply in second] == [reply["text"] for reply in third]


def test_a_newcomer_is_coached_from_the_first_sign_and_loses_one_support_a_round(talk):
    first = do_round(talk, lost_at={"steam_pressure"})
    later = [do_round(talk, day) for day in (1, 2, 3)]

    assert {reply["detail"] for reply in first[1:]} == {"coach"}
    oil = STEPS["oil_level"]
    heard = [" ".join(r["text"] for r in each if r["step"] == oil.id) for each in (first, *later)]
    assert [oil.where in text for text in heard] == [True, False, False, False]
    assert [oil.how[0] in text for text in heard] == [True, True, False, False]
    assert [details(each)[oil.id] for each in later] == ["coach", "plain", "brief"]
    assert set(details(later[-1]).values()) == {"brief"}


def test_a_newcomer_who_was_lost_everywhere_is_brief_after_three_unaided_rounds(talk):
    do_round(talk, lost_at=NORMAL)
    assert do_round(talk, 1, follows=False)[0]["detail"] == "coach"
    for day in (2, 3):
        do_round(talk, day, follows=False)

    assert set(details(do_round(talk, 4)).values()) == {"brief"}


def test_a_veteran_who_is_weak_at_one_step_is_coached_only_there(talk):
    do_round(talk, lost_at={"conductivity"})

    levels = details(do_round(talk, 1))

    assert levels.pop("conductivity") == "coach"
    assert set(levels.values()) == {"brief"}


@pytest.mark.parametrize(("days", "detail"), [(14, "brief"), (183, "plain")])
def test_expertise_fades_with_time_away(veteran, days, detail):
    assert {reply["detail"] for reply in do_round(veteran, days)} == {detail}
    assert {reply["detail"] for reply in do_round(veteran, days + 1)} == {"brief"}


def test_changed_instructions_are_mentioned_at_that_step_alone(veteran, chat, tmp_path):
    edited = tmp_path / "boiler.yml"
    text = (files.BUNDLED / "boiler_room.yml").read_text()
    edited.write_text(text.replace("Read it at eye level.", "Open the new cover."))

    replies = do_round(chat(edited, "Maria"))

    (changed,) = [reply for reply in replies if reply["detail"] != "brief"]
    assert changed["step"] == "feedwater_temperature"
    assert "have changed" in changed["text"]


def test_a_step_that_others_find_hard_is_asked_in_full(chat):
    for name in ("Ann", "Bob", "Cy"):
        do_round(chat("boiler_room", name), lost_at={"conductivity"})

    levels = details(do_round(chat("boiler_room", "Di")))

    assert (levels["steam_pressure"], levels["flame_color"]) == ("plain", "brief")
    assert levels["conductivity"] == "plain"


def test_being_misheard_is_not_ignorance(veteran):
    veteran.say("hello", at=on(0))
    for heard in ("150", "905", "fly", "115", "15") * 2:
        reply = veteran.say(heard, confidence=0.3, at=on(0))
        if reply["act"] == "confirm":
            reply = veteran.say("no", confidence=0.9, at=on(0))
        assert reply["detail"] == "brief"


def test_finding_faults_is_not_ignorance(veteran):
    assert veteran.say("hello", "150", "yes", "600", "yes", "low", at=on(0))["detail"] == "brief"


def test_a_slow_expert_gets_time_and_no_coaching(talk):
    replies = do_round(talk, delay=12) + do_round(talk, 1, delay=12)

    assert replies[-1]["wait"] >= 24 > replies[0]["wait"]
    assert replies[-1]["detail"] == "brief"
    assert "coach" not in details(replies).values()


def test_one_long_interruption_changes_nothing(veteran):
    def style(replies):
        return [(r["detail"], r["wait"], r["wpm"]) for r in replies]

    before = do_round(veteran, delays={})
    do_round(veteran, 1, delays={"oil_level": 100, "leaks": 600})

    assert style(do_round(veteran, 2)) == style(before)


def test_a_long_walk_is_waited_for_but_new_hesitation_brings_fuller_questions(talk):
    for day in range(2):
        do_round(talk, day, delays={"conductivity": 40})
    for day in range(2, 5):
        do_round(talk, day, delays={"conductivity": 40, "oil_level": 40})

    replies = {reply["step"]: reply for reply in do_round(talk, 5)}

    assert (replies["conductivity"]["detail"], replies["conductivity"]["wait"]) == ("brief", 60)
    assert replies["oil_level"]["detail"] == "plain"


@pytest.mark.parametrize(("duration", "wpm"), [(2.0, 150), (0.6, 200)])
def test_the_rate_follows_theirs_within_the_comfortable_range(talk, duration, wpm):
    assert do_round(talk, duration=duration)[-1]["wpm"] == pytest.approx(wpm, abs=5)


def test_pauses_inside_their_answers_lengthen_the_pause_that_ends_a_turn(talk):
    replies = do_round(talk, pause=1.2)

    assert replies[0]["pause"] < 1.2 < replies[-1]["pause"]


def test_habitual_repeats_bring_slower_speech_and_less_at_a_time(talk):
    usual = talk.say("hello")

    eased = talk.say("repeat", "105", "pardon", "410", "say that again")
    checked = talk.say("low")

    assert eased["wpm"] < usual["wpm"]
    assert eased["wait"] > usual["wait"]
    assert STEPS["oil_level"].if_abnormal in checked["text"]
    assert (checked["act"], checked["step"]) == ("question", None)
    assert STEPS["leaks"].warning in talk.say("yes")["text"]
    assert "leaks" not in stored(exported()[0])


def test_it_mirrors_their_term_and_goes_plain_when_they_ask_what_it_means(veteran):
    veteran.say("hello", "header pressure 105", "abandon", "yes", at=on(0))
    assert "Header pressure?" in veteran.say("hello", at=on(1))["text"]

    reply = veteran.say("what does that mean?", at=on(1))

    assert "another name for the steam pressure" in reply["text"]
    assert "header" not in reply["text"].lower().partition("another name")[2]
    assert reply["detail"] == "brief"


def test_jargon_is_taught_once_as_a_learner_masters_the_step(talk):
    rounds = [do_round(talk, day, lost_at=NORMAL if day == 0 else ()) for day in range(5)]

    texts = [" ".join(reply["text"] for reply in each) for each in rounds]

    assert [text.count("call that the header pressure") for text in texts] == [0, 0, 1, 0, 0]
    assert "Header pressure?" in texts[-1]


@pytest.mark.parametrize(
    ("said", "field", "wanted"),
    [
        ("I'm new here", "detail", "coach"),
        ("keep it short", "detail", "brief"),
        ("slower please", "wpm", 150),
        ("faster", "wpm", 200),
        ("speak up", "volume", 0.85),
        ("give me more time", "wait", 30),
    ],
)
def test_a_request_acts_at_once_and_lasts(talk, chat, said, field, wanted):
    assert talk.say("hello", said, at=on(0))[field] == wanted
    do_round(talk, follows=False, duration=1.0)

    assert chat("boiler_room", "maria").say("hello", at=on(1))[field] == wanted


def test_annoyance_stops_pleasantries_but_a_bad_leak_does_not(chat):
    calm, cross = chat("boiler_room", "Ann"), chat("boiler_room", "Bob")
    for talk in (calm, cross):
        talk.say("hello", "help")
    calm.say("add a note: there's a terrible, dangerous leak at the broken seal")

    apology = cross.say("ugh, you are useless")
    again = cross.say("this is so annoying")

    assert ["sorry" in reply["text"].lower() for reply in (apology, again)] == [True, False]
    assert "normal range" in calm.say("105")["text"]
    assert "normal range" not in cross.say("105")["text"]


def test_it_says_why_it_talks_as_it_does(veteran):
    reply = veteran.say("hello", "slower", "why are you talking like that?", at=on(0))

    assert "without help" in reply["text"]
    assert "you asked for" in reply["text"]


def test_the_profile_shows_its_evidence_and_can_be_pinned_exported_and_forgotten(talk):
    do_round(talk, lost_at={"leaks"})
    assert "asked for help once" in command("profile", "MARIA")

    command("profile", "maria", "--pin", "detail=coach", "--pin", "wpm=140")
    reply = talk.say("hello", "stop")
    assert (reply["detail"], reply["wpm"]) == ("coach", 140)
    copy = json.loads(command("profile", "maria", "--export"))
    assert copy["profile"]["pins"] == {"detail": "coach", "wpm": 140}

    records = exported()
    command("profile", "maria", "--forget")
    assert exported() == records
    reply = talk.say("hello")
    assert (reply["detail"], reply["wpm"]) == ("plain", 175)


def test_it_forgets_on_a_spoken_request_after_a_yes(veteran):
    assert veteran.say("hello", "forget my profile", at=on(0))["detail"] == "brief"

    assert veteran.say("yes", at=on(0))["detail"] == "plain"
    assert len(stored(exported()[0])) == len(NORMAL)
