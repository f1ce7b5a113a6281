"""Starting, resuming and saying who you are."""

import shutil

from tests.driving import PLANT, exported, stored


def test_with_no_domain_it_asks_and_starts_what_is_named(chat):
    talk = chat(None)

    assert talk.say("hello")["text"].endswith("How may I help you?")
    assert "forklift" in talk.say("order me a pizza")["text"]
    assert talk.say("I need to check the fork lift")["step"] == "hour_meter"


def test_a_sites_own_checklist_is_on_offer_beside_a_broken_one(chat, home):
    (home / "domains").mkdir(parents=True)
    shutil.copy(PLANT, home / "domains/walk.yml")
    (home / "domains/broken.yml").write_text("steps: [")

    assert chat(None).say("hello", "the plant walk, please")["step"] == "pressure"


def test_a_stopped_run_resumes_where_it_was(chat):
    chat().say("hello", "105", "stop")

    reply = chat().say("hello")

    assert (reply["step"], reply["values"]) == ("stack", {"pressure": 105})
    assert len(exported()) == 1


def test_an_unfinished_run_is_offered_at_the_opening_question(chat):
    chat().say("hello", "105", "stop")
    talk = chat(None)

    assert "plant walk unfinished" in talk.say("hello")["text"]
    assert talk.say("carry on")["values"] == {"pressure": 105}


def test_an_instruction_that_may_not_have_been_heard_is_given_again(chat):
    chat().say("hello", "130", "yes")

    assert "Call the shift lead." in chat().say("hello")["text"]


def test_a_run_keeps_the_checklist_that_it_began_with(chat, tmp_path):
    edited = tmp_path / "edited.yml"
    edited.write_text(PLANT.read_text())
    chat(edited).say("hello", "105", "stop")
    edited.write_text(PLANT.read_text().replace("id: stack", "id: flue"))
    talk = chat(edited)

    assert talk.say("hello")["step"] == "stack"
    assert talk.say("abandon", "yes", "hello", "105")["step"] == "flue"
    first, second = exported()
    assert (first["status"], stored(first)) == ("abandoned", {"pressure": 105})
    assert first["version"] != second["version"]


def test_a_guest_who_gives_their_name_keeps_the_run(chat):
    talk = chat()

    assert talk.say("hello", "105", "I'm Maria", "410")["user"] == "Maria"
    (run,) = exported()
    assert [reading["by"] for reading in run["readings"]] == ["guest", "Maria"]
    assert chat(user="maria").say("hello")["values"] == {"pressure": 105, "stack": 410}
    assert chat().say("hello")["values"] == {}


def test_a_name_in_the_first_line_leaves_no_run_for_the_guest(chat):
    chat().say("hi, I'm Maria", "105")

    assert [run["user"] for run in exported()] == ["Maria"]


def test_a_named_persons_run_is_not_handed_to_the_next_speaker(chat):
    reply = chat(user="Bob").say("hello", "105", "my name is Maria")

    assert (reply["user"], reply["values"]) == ("Maria", {})
    assert chat(user="Bob").say("hello")["values"] == {"pressure": 105}


def test_an_answer_never_lands_in_a_checklist_open_in_another_terminal(chat):
    plant, forklift = chat(), chat("forklift")
    plant.say("hello")
    forklift.say("hello")

    assert plant.say("105")["step"] == "pressure"
    assert plant.say("105")["values"] == {"pressure": 105}
    assert [stored(run) for run in exported()] == [{"pressure": 105}, {}]


def test_naming_a_checklist_does_not_lose_a_question_about_their_name(chat):
    talk = chat(None)
    talk.say("hello")
    assert talk.say("I'm Maria", confidence=0.3)["text"] == "Is your name Maria?"

    assert talk.say("the boiler round")["text"].endswith("Is your name Maria?")
    reply = talk.say("yes")

    assert (reply["user"], reply["step"]) == ("Maria", "steam_pressure")


def test_a_complete_run_is_not_abandoned_afterwards(chat):
    chat().say("hello", "105", "410", "no", "normal", "1200", "start over")

    assert exported()[0]["status"] == "complete"
