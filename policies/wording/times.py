"""A past moment, as part of a sentence."""

from datetime import datetime

_WEEK_DAYS = 7


def when(then: datetime, now: datetime) -> str:
    """Such as "yesterday" or "on Monday", by the speaker's clock."""
    day = then.astimezone(now.tzinfo).date()
    days_ago = (now.date() - day).days
    if days_ago in (0, 1):
        return "yesterday" if days_ago else "today"
    return f"on {day:%A}" if 0 < days_ago < _WEEK_DAYS else f"on {day.day} {day:%B}"
