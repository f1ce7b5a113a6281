import pytest

from voice.hearing import Expectation, Rating
from voice.recognition.endings import ending_of


@pytest.mark.parametrize(
    "text", ["One forty two point.", "Um...", "minus", "A hundred and", "105, uh", "It's about"]
)
def test_some_words_trail_off_whatever_came_before(text):
    assert ending_of(text, Expectation(lambda _: Rating("a value"))) == "trailing"


@pytest.mark.parametrize(
    ("text", "rating", "ending"),
    [
        ("105.", Rating("105"), "complete"),
        ("Negative.", Rating("no"), "complete"),
        ("Negative.", Rating(None), "trailing"),
        ("The gauge reads", Rating(None), "trailing"),
        ("Sixty or seventy.", Rating("several", complete=False), "open"),
        ("The seal is cracked.", Rating("text", dictated=True), "open"),
        ("The seal is...", Rating("text", dictated=True), "trailing"),
        ("Bananas.", Rating(None), "open"),
        ("", Rating(None), "open"),
    ],
)
def test_otherwise_the_meaning_decides(text, rating, ending):
    assert ending_of(text, Expectation(lambda _: rating)) == ending


def test_a_name_may_end_in_such_a_word():
    expectation = Expectation(lambda _: Rating("a choice"), phrases=("gate", "assembly point"))
    assert ending_of("At the assembly point.", expectation) == "complete"
