"""Times, as part of a sentence."""

from datetime import datetime

_WEEK_DAYS = 7
_HOURS_COUNTED = 48  # beyond them, an age is in days


def when(then: datetime, now: datetime) -> str:
    """Such as "yesterday" or "on Monday", by the speaker's clock."""
    day = then.astimezone(now.tzinfo).date()
    days_ago = (now.date() - day).days
    if days_ago in (0, 1):
        return "yesterday" if days_ago else "today"
    return f"on {day:%A}" if 0 < days_ago < _WEEK_DAYS else f"on {day.day} {day:%B}"


def age(seconds: float) -> str:
    hours = round(seconds / 3600)
    if hours >= _HOURS_COUNTED:
        return f"{hours // 24} days"
    return f"{hours} hours" if hours > 1 else "an hour"


def time_of_day(now: datetime) -> str:
    return f"{now.hour % 12 or 12}:{now:%M} {'AM' if now.hour < 12 else 'PM'}"
