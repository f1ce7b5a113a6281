import os
import sqlite3
import subprocess
import time
from contextlib import closing
from uuid import uuid4

import pytest

from agent.channels.bot import BotDialog
from agent.errors import AgentError
from agent.store.database import Database
from agent.store.senders import load_sender
from agent.store.transcripts import recent_turns
from tests.driving import BIN, in_a_terminal
from tests.virtual_audio import VirtualAudio, synthetic_speech
from voice.ports import Said

BOOK = "I want to book a repair"
FAULT, DAY = "What is wrong with the bike?", "Which day can you bring it in?"
GRUMBLES = [
    f"{complaint}, {subject}"
    for complaint in ("that's not what I said", "you're useless", "that is wrong", "ugh")
    for subject in ("I said tandem", "my saddle", "helmets for sale", "the bell", "open a price")
]


@pytest.mark.parametrize(
    ("request_", "reply"),
    [
        ("repeat", FAULT),
        ("slower", f"OK, slower. {FAULT}"),
        ("keep it short", "OK, I'll keep it short. What's wrong?"),
        ("more detail", "OK, more detail. Tell me in your own words"),
        ("huh?", "Sorry, let me try again. Tell me in your own words"),
        ("that's not what I said", f"Sorry about that. {FAULT}"),
    ],
)
def test_a_form_goes_on_after_a_repair(bot, request_, reply):
    sender = f"s{uuid4().hex}"
    assert bot.say(sender, BOOK, request_).startswith(reply)
    assert bot.slot(sender, "fault") is None
    booked = bot.say(sender, "it is too slow", "pardon?", "Tuesday", "repeat", "repeat", "Ann")
    assert booked == "Booked for Ann on Tuesday: it is too slow."


def test_a_story_goes_on_after_a_repair(bot):
    price = bot.say("story", "how much is a service")
    assert bot.say("story", "say that again") == price
    assert bot.say("story", "yes please") == "We will ring you to arrange it."


def test_a_profile_outlasts_the_conversation(bot):
    bot.say("maria", "keep it short", "slower", "/restart")
    assert bot.say("maria", BOOK) == "What's wrong?"
    assert (bot.slot("maria", "heedful_wpm"), bot.slot("maria", "heedful_rate")) == (150, "slow")
    assert bot.say("Omar", BOOK) == FAULT


def logged(sender):
    database = Database.of_site()
    return [turn.heard for turn in recent_turns(database, load_sender(database, sender).person.id)]


@pytest.mark.parametrize(("one", "other"), [("aB3x", "Ab3X"), ("a" * 32, "b" * 32)])
def test_two_senders_share_nothing(bot, one, other):
    assert bot.say(one, "keep it short", BOOK) == "What's wrong?"
    assert bot.say(other, BOOK) == FAULT
    assert (logged(one), logged(other)) == (["keep it short", BOOK], [BOOK])


def test_with_no_id_each_session_is_a_new_guest(bot):
    assert bot.say(None, "keep it short", BOOK) == "What's wrong?"
    assert bot.say(None, "/restart", BOOK) == FAULT


def test_forgetting_erases_and_answers_no_form(bot):
    bot.say("shy", "keep it short", BOOK)
    reply = bot.say("shy", "forget my profile")

    assert "erased" in reply and reply.endswith(FAULT)
    assert (bot.slot("shy", "fault"), logged("shy")) == (None, [])
    assert bot.say("shy", "a puncture", "Monday", "Al") == "Booked for Al on Monday: a puncture."


def test_a_sender_does_not_set_the_clock(bot):
    bot.say("early", "hello", metadata={"heedful": {"at": "2062-01-01T00:00:00Z"}})
    with closing(sqlite3.connect(bot.home / "heedful.db")) as database:
        assert database.execute("SELECT max(at) FROM turns").fetchone()[0] < "2061"


def test_practice_brings_brevity(bot):
    assert (
        bot.say("regular", BOOK, "a puncture", "Monday", "Jo", "/restart", BOOK) == "What's wrong?"
    )


def test_their_own_term_brings_jargon(bot):
    assert "derailleurs" in bot.say("rider", "how much is a service derailleur")


def test_the_fallback_stands_and_a_rule_sees_this_turns_score(bot):
    assert bot.say("lost", "hello", "/nlu_fallback") == "Sorry, I didn't get that."
    # Which of them DIET gives up on depends on the machine that trained it.
    unknown = next(text for text in GRUMBLES if bot.intent(text) == "nlu_fallback")
    assert bot.say("lost", unknown).startswith("I'm not getting this right.")
    assert bot.slot("lost", "heedful_nuf") < 2.5


def test_the_bots_own_data_is_left_alone(bot):
    assert bot.say("meta", BOOK, metadata={"user": {"id": 3}, "at": 7}) == FAULT
    tracker = bot.tracker("meta")
    assert tracker["slots"]["heedful_turn"]
    assert not {"person", "understood", "profile", "nuf"} & {*tracker["latest_message"]}


def test_the_report_quotes_it(bot, tmp_path):
    bot.say("cross", BOOK, "a puncture", "that's not what I said", "you're useless")
    subprocess.run([BIN / "heedful", "report", "--output", tmp_path / "r.html"], check=True)
    page = (tmp_path / "r.html").read_text()
    assert "bike_shop" in page and DAY in page


def test_a_voice_follows_the_profile_and_confirms_doubt(bot):
    dialog = BotDialog(bot.url, "Vera")
    assert dialog.open().wpm == 175
    assert dialog.say(Said(f"{BOOK}.", 0.9)).text == FAULT
    assert dialog.say(Said("Slower.", 0.9)).wpm == 150
    assert dialog.say(Said("A puncture.", 0.2)).text == "Did you say A puncture?"
    assert bot.slot("Vera", "fault") is None
    assert dialog.say(Said("Yes.", 0.9)).text == DAY
    assert bot.slot("Vera", "fault") == "A puncture"
    assert dialog.say(Said("")).text == DAY
    rate = dialog.expectation().rate
    assert rate("forty two").meaning == rate("42.").meaning != rate("43").meaning


def test_an_address_that_is_none_is_named():
    with pytest.raises(AgentError, match="No bot answers at my_bot"):
        BotDialog("my_bot", "guest")


def test_the_bot_goes_on_while_the_database_is_locked(bot):
    bot.say("locked", "keep it short")
    with closing(sqlite3.connect(bot.home / "heedful.db", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert bot.say("locked", BOOK) == FAULT
        assert bot.say("locked", "a puncture", "Monday", "Al").startswith("Booked for Al")
    assert bot.log.read_text().count("layer is off") == 1
    deadline = time.monotonic() + 120
    while bot.slot("locked", "heedful_detail") != "brief":
        assert time.monotonic() < deadline
        time.sleep(1)
        bot.say("locked", "hello")


def test_talk_is_its_voice_on_real_devices(bot, tmp_path):
    sounds = [synthetic_speech(text, tmp_path / f"{text}.wav") for text in (BOOK, "yes")]
    with VirtualAudio() as audio:
        env = os.environ | audio.env
        with in_a_terminal(BIN / "heedful", "talk", "--bot", bot.url, env=env) as terminal:
            for sound in sounds:
                terminal.expect("you: ")
                time.sleep(0.3)
                audio.speak(sound)
                if terminal.expect_exact([FAULT, "Did you say"]) == 0:
                    break
            assert terminal.after == FAULT
