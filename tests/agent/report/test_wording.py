import pytest

from agent.report.performance.examples import pattern_of
from agent.report.wording import normal, reading
from domains.values import Range


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        (1234567.25, "1234567.25 psi"),
        (0, "0 psi"),
        (False, "no"),
        (["rust", "dents"], "rust, dents"),
        ([], "none"),
        (None, "off the scale"),
    ],
)
def test_a_reading_is_shown_whole(value, shown):
    assert reading(value, "psi") == shown


@pytest.mark.parametrize(
    ("limits", "shown"),
    [
        (Range(-5, 0), "-5 to 0 °C"),
        ((None, 0), "at most 0 °C"),
        ((0.5, None), "at least 0.5 °C"),
        (("low", "normal"), "low, normal"),
        (False, "no"),
        (None, ""),
    ],
)
def test_what_is_normal(limits, shown):
    assert normal(limits, "°C") == shown


@pytest.mark.parametrize(
    ("said", "prompt"),
    [
        ("10.5 psi. Stack temp?", "Stack temp?"),
        ("Was that -1,200.5?", "Was that #?"),
        ("No leaks. Oil level? The choices are low or high.", "Oil level?"),
        ("Good. Let go of PI-101.", "Let go of PI-101."),
        ("", ""),
    ],
)
def test_a_prompt_is_known_whatever_was_read_back_before_it(said, prompt):
    assert pattern_of(said) == prompt
