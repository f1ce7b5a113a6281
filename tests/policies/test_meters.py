"""Readings that are compared with the last run's."""

import pytest

from tests.driving import exported

TO_THE_METER = ("hello", "105, stack temp 410, no leaks, oil normal")


@pytest.fixture
def talk(chat):
    chat(user="Bob").say(*TO_THE_METER, "9000", "no, 1200", "yes")
    talk = chat()
    talk.say(*TO_THE_METER)
    return talk


def test_a_rise_within_the_limit_needs_no_question(talk):
    assert talk.say("1700")["values"]["meter"] == 1700


@pytest.mark.parametrize(("said", "status"), [(1701, "normal"), (1199, "abnormal")])
def test_a_jump_or_a_fall_is_confirmed_without_giving_away_the_last_reading(talk, said, status):
    reply = talk.say(str(said))

    assert (reply["act"], reply["pending"]) == ("confirm", said)
    assert "1200" not in reply["text"]
    assert talk.say("yes")["values"]["meter"] == said
    assert exported()[-1]["readings"][-1]["status"] == status
