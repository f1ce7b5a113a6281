from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from num2words import num2words

from benchmarks import number_words as benchmark
from domains.language.numbers import number_at
from domains.language.tokens import fluent, tokenize


def read(text):
    """The number that the whole text is, if it is one."""
    tokens = fluent(tokenize(text))
    number = number_at(tokens, 0)
    return number if number and number.end == len(tokens) else None


def digit_words(digits, zero="zero"):
    return " ".join(num2words(int(digit)) if digit != "0" else zero for digit in digits)


@given(st.integers(-(10**12), 10**12), st.booleans())
def test_cardinals_round_trip(value, american):
    spoken = num2words(value)
    if american:
        spoken = spoken.replace(" and ", " ").replace(",", "").replace("-", " ")
    number = read(spoken)
    assert (number.value, type(number.value), number.doubtful) == (value, int, False)


@given(
    st.integers(0, 99_999),
    st.text("0123456789", min_size=1, max_size=4),
    st.sampled_from(["zero", "oh", "nought"]),
)
def test_decimals_round_trip(whole, decimals, zero):
    spoken = f"{num2words(whole)} point {digit_words(decimals, zero)}"
    assert read(spoken).exact == Fraction(f"{whole}.{decimals}")


@given(st.integers(1, 10**8), st.sampled_from(["zero", "oh"]))
def test_digit_by_digit_round_trips(value, zero):
    assert read(digit_words(str(value), zero)).value == value


@given(st.integers(1, 99), st.integers(1, 99).filter(lambda low: low % 10))
def test_pairs_round_trip(high, low):
    spoken = f"{num2words(high)} {'oh ' * (low < 10)}{num2words(low)}"
    assert read(spoken).value == high * 100 + low


@given(st.decimals(-(10**7), 10**7, places=2))
def test_numerals_round_trip(value):
    assert read(f"{value:,}").exact == read(f"{value}.").exact == Fraction(value)


@pytest.mark.parametrize(
    "text", ["fifty, sixty", "fifty sixty", "105 410", "120/80", "oh", "point"]
)
def test_what_is_not_one_number(text):
    assert read(text) is None


@pytest.mark.parametrize("text", ["one forty two point", "a hundred and"])
def test_a_number_cut_off_is_unfinished(text):
    assert read(text).unfinished


@pytest.mark.parametrize("text", ["8-10", "sixteen sixty", "ninety eight six", "4/10", "1,3"])
def test_words_with_two_senses_are_doubtful(text):
    assert read(text).doubtful


def test_every_public_case_that_is_a_reading(datasets):
    cases = benchmark.cases(datasets / "language" / "numbers")
    assert len(cases) > 300
    assert [case for case in cases if not benchmark.is_right(benchmark.ours(case), case)] == []
