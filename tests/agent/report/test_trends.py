import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from agent.report.plant.trends import outstanding


@given(st.integers(1, 5000), st.integers(0, 99))
def test_thinning_keeps_the_ends_the_extremes_and_a_lone_abnormal_reading(length, seed):
    chance = np.random.default_rng(seed)
    numbers, odd_one = chance.normal(size=length), chance.integers(length)
    expected = {0, length - 1, odd_one}
    if length > 1:
        numbers[odd_one] = np.nan
        expected |= {np.nanargmin(numbers), np.nanargmax(numbers)}

    kept = outstanding(numbers, np.arange(length) == odd_one)

    assert expected <= set(kept) <= set(range(length))
    assert len(kept) == length if length <= 40 else len(kept) <= 122
