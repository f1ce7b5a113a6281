"""The values that steps take, and ranges of them."""

from collections.abc import Mapping

from msgspec import Struct

Value = bool | int | float | str | tuple[str, ...]
"""Yes or no, a number in the step's unit, a choice as written, text, or several choices."""

Values = Mapping[str, Value]
"""What a run holds, by step id. Skipped and withdrawn steps are absent."""


class Range(Struct, frozen=True, omit_defaults=True):
    """Includes its ends, unless they are strict, as in "more than 0". None is an open end."""

    low: int | float | None = None
    high: int | float | None = None
    strict_low: bool = False
    strict_high: bool = False

    def __contains__(self, number: float) -> bool:
        low, high = self.low, self.high
        return (low is None or (number > low if self.strict_low else number >= low)) and (
            high is None or (number < high if self.strict_high else number <= high)
        )

    @property
    def is_strict(self) -> bool:
        return self.strict_low or self.strict_high

    @property
    def ends(self) -> dict[str, int | float]:
        """Under the keys that a checklist writes: {"above": 0, "at_most": 5}."""
        ends = {
            "above" if self.strict_low else "at_least": self.low,
            "below" if self.strict_high else "at_most": self.high,
        }
        return {key: end for key, end in ends.items() if end is not None}

    @property
    def written(self) -> tuple[int | float | None, ...] | dict[str, int | float]:
        """As a checklist writes it: a pair, if that can say it."""
        return self.ends if self.is_strict else (self.low, self.high)

    @staticmethod
    def of(ends: Mapping[str, int | float | None]) -> "Range":
        """The reverse of `ends`."""
        above, below = ends.get("above"), ends.get("below")
        low, high = ends.get("at_least", above), ends.get("at_most", below)
        return Range(low, high, above is not None, below is not None)
