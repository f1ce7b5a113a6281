from agent.site.current import current_site
from agent.store.people import load_person
from domains.checklist import files
from tests.driving import exported, stored

BOILER = files.read(files.BUNDLED / "boiler_room.yml")


def described(reply):
    return next(step for step in BOILER.steps if step.where and step.where in reply["text"])


def win(talk, reply):
    named = []
    for _ in range(5):
        named.append(described(reply))
        reply = talk.say(named[-1].name)
    assert "15 points out of 15" in reply["text"]
    return named


def test_a_round_interrupted_by_a_game_resumes_with_nothing_stored_from_it(chat):
    talk = chat("boiler_room")
    win(talk, talk.say("hello", "105", "quiz me on the boiler room"))
    assert "fun" in talk.say("no thanks")["text"]
    reply = talk.say("yes")
    assert (reply["step"], reply["values"]) == ("stack_temperature", {"steam_pressure": 105})
    assert [stored(run) for run in exported()] == [{"steam_pressure": 105}]


def test_right_answers_show_where_a_thing_is_and_not_how_to_read_it(chat):
    talk = chat(None, "sam")
    named = win(talk, talk.say("hello", "quiz me on the boiler room"))
    chat(None, "kim").say("hello", "quiz me on the boiler room", *["pass"] * 5)
    winner, loser = (
        load_person(current_site().database, name).profile.expertise[BOILER.title].skills
        for name in ("sam", "kim")
    )
    assert {step for step, skill in winner.items() if skill.found} == {step.id for step in named}
    assert not any(skill.found for skill in loser.values())
    assert max(s.known for s in winner.values()) <= max(s.known for s in loser.values())


def test_another_day_brings_other_things_and_a_best_to_beat(chat):
    talk = chat(None)
    first = win(talk, talk.say("hello", "quiz me on the boiler room"))
    talk.say("stop")
    talk = chat(None)
    reply = talk.say("hello", "quiz me on the boiler room")
    assert "Your best is 15 points." in reply["text"]
    assert not set(first) & set(win(talk, reply))


def test_asking_the_dialog_for_help_costs_no_points(chat):
    talk = chat(None)
    step = described(talk.say("hello", "quiz me on the boiler room"))
    assert "3 points" in talk.say("help", "say that again", "slower", step.name)["text"]
