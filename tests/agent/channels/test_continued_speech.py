"""Speech that comes hard on a turn's heels, as the real agent takes it."""

import pytest

from agent.channels.conversation import Conversation
from agent.channels.expectation import expectation_for
from agent.site.current import current_site
from voice.hearing import Heard
from voice.listening.joining import FollowUp, Previous
from voice.recognition.endings import ending_of
from voice.speech.playback import Cut

ROUND = """
title: Chiller round
steps:
  - {name: suction, unit: psi}
  - {name: brine, unit: °F}
  - {name: guard fitted}
  - {name: belt tight}
  - {name: current, unit: amps}
  - {name: remarks, type: text}
  - {name: starts, type: number}
"""
ANSWERS = ("100", "20", "yes", "yes", "30")
BEFORE, DURING = Cut("", 2, asked=False), Cut("", 0.6, asked=True)


@pytest.fixture
def in_two(runtime, tmp_path):
    """The last reply, when the two parts are said after so many steps."""
    path = tmp_path / "chiller.yml"
    path.write_text(ROUND, encoding="utf-8")
    conversation = Conversation(runtime, "Ada", current_site().catalog.choose(str(path)))

    def say(steps, first, second, cut=BEFORE):
        conversation.open()
        for answer in ANSWERS[:steps]:
            conversation.say(answer)
        asked = expectation_for(conversation)
        heard = Heard(first, 0.9, ending=ending_of(first, asked))
        previous = Previous(heard, 0, asked.rate(first))
        conversation.say(first, confidence=0.9)
        sequel = FollowUp(previous, 1.5, cut, expectation_for(conversation))
        joined = sequel.joined(Heard(second, 0.9))
        whole = joined or sequel.apart(Heard(second, 0.9))
        return conversation.say(whole.text, confidence=whole.confidence, continues=bool(joined))

    return lambda *parts: say(*parts).reply


@pytest.mark.parametrize(
    ("steps", "first", "second", "step", "value"),
    [
        (0, "105", "105.", "brine", None),
        (0, "56", "fifty six", "suction", 56),
        (0, "115", "150", "brine", None),
        (0, "105", "410", "brine", 410),
        (0, "1 5", "2-1-7", "brine", None),
        (0, "7", "bar", "suction", pytest.approx(101.5, abs=0.1)),
        (1, "18", "Below zero.", "brine", -18),
        (1, "9", "9", "brine", 9),
        (1, "9", "8", "brine", 9),
        (2, "yes", "yes", "belt_tight", None),
        (3, "no", "60", "current", None),
        (1, "go back one", "50", "suction", 50),
        (5, "It drips.", "and has for 2 weeks", "remarks", "It drips and has for 2 weeks"),
    ],
)
def test_before_the_next_question(in_two, steps, first, second, step, value):
    assert in_two(steps, first, second).values.get(step) == value


def test_the_same_reading_may_answer_the_next_question(in_two):
    assert in_two(0, "105", "105", DURING).values == {"suction": 105, "brine": 105}


def test_a_number_in_the_rest_of_a_dictation_is_not_stored_unasked(in_two):
    assert "starts" not in in_two(5, "It drips.", "I would say about 3", DURING).values


def test_a_dictation_does_not_swallow_a_command(in_two):
    reply = in_two(5, "It drips.", "hold on a minute please")
    assert reply.asleep
    assert "hold" not in reply.values["remarks"]
