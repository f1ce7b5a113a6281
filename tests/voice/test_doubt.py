import math

import pytest

from voice import doubt
from voice.hearing import Rating
from voice.utterance import Utterance
from voice.whisper import Hypothesis

MEANINGS = {"15": "15", "fifteen": "15", "50": "50", "fifty": "50", "three": "3", "yes": "yes"}
MEANINGS |= {"6. 6. 6. 6. 6. 6. 6.": "6", "Thanks for watching!": "thanks"}


def choose(first, second, snr_db=30, clarity=1.0, finished=True):
    """Each decode maps its texts to their probabilities."""
    decodes = (
        [Hypothesis(text, math.log(p), 2, finished) for text, p in decode.items()]
        for decode in (first, second)
    )
    utterance = Utterance((), start_s=0, duration_s=0.6, snr_db=snr_db, clarity=clarity)
    heard = doubt.choose(*decodes, lambda text: Rating(MEANINGS.get(text)), utterance)
    return heard.text, heard.confidence >= 0.5


def test_two_spellings_of_one_meaning_agree():
    assert choose({"15": 0.8}, {"fifteen": 0.7}) == ("15", True)


def test_decodes_that_disagree_are_questioned():
    assert choose({"15": 0.9}, {"fifty": 0.8, "fifteen": 0.1}) == ("15", False)


def test_a_close_rival_is_questioned_only_in_noise():
    decodes = {"15": 0.6, "50": 0.3}, {"fifteen": 0.7}
    assert choose(*decodes) == ("15", True)
    assert choose(*decodes, snr_db=6) == ("15", False)


def test_in_loud_noise_no_number_is_sure_but_one_can_still_be_confirmed():
    assert choose({"15": 1}, {"fifteen": 1}, snr_db=0) == ("15", False)
    assert choose({"yes": 0.8}, {"yes": 0.8}, snr_db=0) == ("yes", True)


def test_prefers_the_hypothesis_that_means_something():
    assert choose({"free": 0.5}, {"three": 0.8}) == ("three", True)
    assert choose({"free": 0.5}, {"three": 0.2}) == ("three", False)


def test_a_remote_hypothesis_is_not_offered_as_a_reading():
    assert choose({"hey": 0.5}, {"hey": 0.5, "three": 0.02}) == ("hey", False)


@pytest.mark.parametrize("text", ["6. 6. 6. 6. 6. 6. 6.", "Thanks for watching!"])
def test_loops_and_inventions_are_never_sure(text):
    assert choose({text: 0.9}, {text: 0.9}) == (text, False)


def test_a_decode_that_never_ended_is_not_sure():
    assert choose({"15": 0.9}, {"fifteen": 0.9}, finished=False) == ("15", False)


def test_what_hardly_sounds_like_speech_is_silence_or_questioned():
    assert choose({"oh": 0.1}, {"three": 0.05}, clarity=0.6) == ("", False)
    assert choose({"yes": 0.9}, {"yes": 0.9}, clarity=0.6) == ("yes", False)
