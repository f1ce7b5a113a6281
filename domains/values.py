"""The values that steps take, and ranges of them."""

from collections.abc import Mapping

from msgspec import Struct

Value = bool | int | float | str | tuple[str, ...]
"""Yes or no, a number in the step's unit, a choice as written, text, or several choices."""

Values = Mapping[str, Value]
"""What a run holds, by step id. Skipped and withdrawn steps are absent."""


class Range(Struct, frozen=True, omit_defaults=True):
    """Includes its ends. None is an open end."""

    low: int | float | None = None
    high: int | float | None = None

    def __contains__(self, number: float) -> bool:
        return (self.low is None or number >= self.low) and (
            self.high is None or number <= self.high
        )
