from datetime import datetime, time, timedelta, timezone
from zoneinfo import ZoneInfo

from hypothesis import given
from hypothesis import strategies as st

from domains.checklist.periods import Calendar

CHICAGO = Calendar(ZoneInfo("America/Chicago"), (time(6), time(18)))
SECONDS = st.integers(1_700_000_000, 1_900_000_000)


@given(st.sampled_from(["shift", "day", "week", "month"]), SECONDS)
def test_periods_hold_their_moment_and_leave_no_gap(every, seconds):
    moment = datetime.fromtimestamp(seconds, timezone.utc)
    start, end = CHICAGO.period(every, moment)

    assert start <= moment < end == CHICAGO.period(every, end)[0]


def test_the_night_shift_loses_an_hour_when_the_clocks_go_forward():
    start, end = CHICAGO.period("shift", datetime(2025, 3, 9, 7, tzinfo=timezone.utc))

    assert (start.hour, end.hour, end - start) == (18, 6, timedelta(hours=11))
