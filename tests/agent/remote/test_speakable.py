import pytest
from hypothesis import given
from hypothesis import strategies as st

from agent.remote.answer import spoken
from agent.remote.protocols import Reply
from agent.remote.speakable import sentences


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("# Lunch\n\n1. **Soup**\n2. _Pie_, `hot`", ["Lunch.", "Soup.", "Pie, hot."]),
        ("See [the menu](http://localhost/m). ![pie](p.png)", ["See the menu."]),
        ("It's at https://www.example.org/a/b?c=1.", ["It's at example.org."]),
        ("Run this:\n```\nls\n```\nThen rest \U0001f634\ufe0f!", ["Run this.", "Then rest!"]),
        ("|Day|Dish|\n|-|-|\n|Monday|Pie|", ["Day, Dish.", "Monday, Pie."]),
        ("<think>They want 2.\n\nSo.</think>It is 2.", ["It is 2."]),
        ("Pie is ~~£4~~ £3.50.<br>Enjoy", ["Pie is £3.50.", "Enjoy."]),
        ("Ask Dr. Lee, e.g. Monday. It's -4 °C.", ["Ask Dr. Lee, e.g. Monday.", "It's -4 °C."]),
        ("Keep it < 5 and > 2, as 2 * 2 is 4.", ["Keep it < 5 and > 2, as 2 * 2 is 4."]),
        ("Café \x1b[[open]] <break time='9s'/> now", ["Café open now."]),
        ("42", ["42."]),
        ("42.", ["42."]),
        ("1969. It was July.", ["1969.", "It was July."]),
        ("None", ["None."]),
        ("    Indented by accident.", ["Indented by accident."]),
    ],
)
def test_screen_text_becomes_sentences(written, said):
    assert sentences(written) == said


@pytest.mark.parametrize(
    "rubbish",
    [
        *(" \n", "...", "null", '{"error": "x"}', "<!DOCTYPE html><p>Bad gateway", "A" * 300),
        *("the " * 200, "caf\ufffd", "<think>never ends", "Traceback (most recent call last):"),
    ],
)
def test_rubbish_is_nothing(rubbish):
    assert sentences(rubbish) == []


def test_a_sentence_cut_short_is_dropped():
    assert sentences("It is safe. Unless you", cut_short=True) == ["It is safe."]


def test_a_long_reply_is_cut_at_a_sentence_but_keeps_its_question():
    answer = spoken(Reply(" ".join(f"Dish {n} is on." for n in range(60)) + " Which one?"))
    assert answer.facts[-2:] == ("Dish 21 is on.", "There was more, but I'll stop there.")
    assert answer.question == "Which one?"


@given(st.lists(st.text(max_size=8) | st.sampled_from([*"*_`#[]()<>|\n ", "word ", ". "])))
def test_any_text_gives_clean_sentences(parts):
    for sentence in sentences("".join(parts)):
        assert sentence.isprintable() and any(map(str.isalnum, sentence))
        assert not set(sentence) & set("`#[]{}|_")
