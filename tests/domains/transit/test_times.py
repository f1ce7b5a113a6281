"""Words for times, read on Tuesday, March 3, 2026 at 10 in the morning."""

import pytest

from benchmarks.transit import getgoing
from tests.domains.transit.feeds import Rider, heard, times

TRIP = "from the hospital to the library"  # on the hour and half hour, from 6 AM to midnight


@pytest.mark.parametrize(
    ("said", "leaves"),
    [
        ("right away", "03-03 10:00"),
        ("the next bus", "03-03 10:00"),
        ("in an hour and a half", "03-03 11:30"),
        ("in about twenty minutes", "03-03 10:30"),
        ("eleven", "03-03 11:00"),
        ("at nine", "03-03 21:00"),
        ("9 a.m.", "03-04 09:00"),
        ("two oh five", "03-03 14:30"),
        ("1430", "03-03 14:30"),
        ("quarter to one", "03-03 13:00"),
        ("ten past three on Friday", "03-06 15:30"),
        ("half past seven tomorrow morning", "03-04 07:30"),
        ("tomorrow at 07:00", "03-04 07:00"),
        ("noon the day after tomorrow", "03-05 12:00"),
        ("tonight at eight", "03-03 20:00"),
        ("tonight at 12 am", "03-04 00:00"),
        ("midnight", "03-04 00:00"),
        ("Tuesday at 8 am", "03-10 08:00"),
        ("Friday next week at 4", "03-13 16:00"),
        ("the twenty first of April at 6 pm", "04-21 18:00"),
        ("2026-04-21 18:00", "04-21 18:00"),
        ("on the 1st at noon", "04-01 12:00"),
        ("by two tomorrow", "03-04 13:30"),
        ("I need to be there at 3:04", "03-03 14:30"),
        ("arrive at 3:05 pm", "03-03 15:00"),
        ("I have to leave by 2:20", "03-03 14:00"),
        ("not at 2 pm, at 3 pm", "03-03 15:00"),
        ("the first bus tomorrow", "03-04 06:00"),
        ("the first bus tomorrow afternoon", "03-04 12:00"),
        ("the last bus tonight", "03-04 00:00"),
    ],
)
def test_a_time_as_an_answer(town, said, leaves):
    assert times(Rider(town).say(TRIP, said)).startswith(f"2026-{leaves}")


def test_am_or_pm_is_asked_only_when_buses_run_at_both(town, small):
    rider = Rider(town)
    assert heard(rider.say(f"{TRIP} tomorrow at eight")).endswith(
        "Is that 8 in the morning, or in the evening?"
    )
    assert times(rider.say("in the evening")) == "2026-03-04 20:00 20:05"
    assert times(rider.say("no, nine")) == "2026-03-04 21:00 21:05"
    assert times(rider.say("I meant a.m.")) == "2026-03-04 09:00 09:05"
    move = Rider(small()).say("from Ash Street to Cedar Park tomorrow at ten")
    assert times(move) == "2026-03-04 11:00 11:40"


def test_a_day_alone_is_asked_for_its_time(town):
    rider = Rider(town)
    assert heard(rider.say(TRIP, "tomorrow morning")) == "What time tomorrow morning?"
    assert times(rider.say("eight")) == "2026-03-04 08:00 08:05"
    assert heard(rider.say("February 30th")).startswith("There is no such date.")


def test_times_are_the_agencys_whatever_the_callers_offset(town):
    rider = Rider(town, at="2026-03-04T12:10+09:00")  # ten past ten on the evening before
    assert times(rider.say(f"{TRIP} now")) == "2026-03-03 22:30 22:35"
    assert times(rider.say("tomorrow at noon")) == "2026-03-04 12:00 12:05"


def test_an_hour_from_now_across_a_clock_change(town):
    rider = Rider(town, at="2026-03-08T01:30-05:00")
    assert times(rider.say(f"{TRIP} in four hours")) == "2026-03-08 06:30 06:35"


def test_real_callers_times_and_go_aheads(town, datasets):
    cases = [case for case in getgoing.cases(datasets) if case.label not in ("other", "garbled")]
    asked = [case for case in cases if case.question == "time"]
    assert len(asked) > 200
    assert len(getgoing.misses(asked, lambda reply: getgoing.time_read(town, reply))) <= 0.05 * len(
        asked
    )
    asked = [case for case in cases if case.question == "go-ahead"]
    assert len(asked) > 60
    assert len(getgoing.misses(asked, getgoing.go_ahead_read)) <= 0.05 * len(asked)
