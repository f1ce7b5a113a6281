"""The site's time zone and shifts, from its config.yml."""

from datetime import datetime, time, tzinfo
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import tzlocal

from agent.errors import AgentError
from agent.site import settings
from domains.checklist.periods import Calendar

_USUAL_SHIFTS: list[str | int] = ["06:00", "14:00", "22:00"]


def site_calendar() -> Calendar:
    starts = settings.section("shifts", list[str | int], _USUAL_SHIFTS) or _USUAL_SHIFTS
    return Calendar(_zone(settings.section("time_zone", str, "")), tuple(map(_clock, starts)))


def site_time(at: datetime) -> datetime:
    """In the site's time zone if it names one, or else by the speaker's own clock."""
    name = settings.section("time_zone", str, "")
    return at.astimezone(_zone(name)) if name else at


def _zone(name: str) -> tzinfo:
    try:
        zone: tzinfo = ZoneInfo(name) if name else tzlocal.get_localzone()
    except (ZoneInfoNotFoundError, ValueError, OSError) as error:
        raise AgentError(
            f'{settings.config_file()}, time_zone: "{name}" is not a known zone. '
            "Use a name such as Europe/London."
        ) from error
    return zone


def _clock(written: str | int) -> time:
    try:
        if isinstance(written, str):
            return time.fromisoformat(written.zfill(5))
        # YAML reads 14:00 without quotes as 840, in base 60.
        return time(written) if written < 60 else time(*divmod(written, 60))
    except ValueError as error:
        raise AgentError(
            f'{settings.config_file()}, shifts: "{written}" is not a time of day. '
            'List when each starts, such as ["06:00", "18:00"].'
        ) from error
