import pytest
from scipy import stats

from benchmarks.simulation import figures
from benchmarks.simulation.rounds import Round, recoveries
from benchmarks.simulation.speech import Experience


def taking(seconds):
    """One person's rounds, of which the first two are far slower."""
    return [Round(each, 0, 1, 1, [], True, []) for each in (999, 999, seconds, seconds)]


def test_the_interval_of_a_mean_is_students_over_people_from_round_three():
    times = [100, 120, 90, 135]
    estimate = figures.level(figures.seconds, [taking(each) for each in times])
    low, high = stats.t.interval(0.95, 3, loc=111.25, scale=stats.sem(times))
    assert (estimate.value, estimate.margin) == pytest.approx((111.25, (high - low) / 2))


def test_pairing_cancels_the_differences_between_people():
    slow, quick = [[taking(each * factor) for each in (100, 200, 400)] for factor in (1.5, 1)]
    estimate = figures.ratio(figures.seconds, slow, quick)
    assert (estimate.value, estimate.margin) == pytest.approx((1.5, 0))


def test_a_recovery_runs_from_a_failure_until_the_next_progress():
    turns = ["neutral", "missed", "neutral", "misheard", "progress", "neutral", "lost", "progress"]
    found = recoveries(map(Experience, turns))
    rounds = [Round(0, 0, 1, 1, found, True, [])]
    assert [len(recovery) for recovery in found] == [3, 1]
    assert (figures.repeated_failures(rounds), figures.turns_to_recover(rounds)) == (1, 2)
