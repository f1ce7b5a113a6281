"""A person's usual trip: the one that they named so, or else the one that they ask for most."""

from collections import Counter
from collections.abc import Container

from msgspec import Struct
from msgspec.structs import replace

Trip = tuple[str, ...]  # the labels of its two ends

_MOST_REMEMBERED = 30  # trips, so that a new habit replaces an old one


class Habits(Struct, frozen=True, omit_defaults=True):
    named: Trip = ()
    recent: tuple[Trip, ...] = ()  # the latest first

    def usual(self, labels: Container[str]) -> Trip:
        """Empty if there is none among these places."""
        for trip in (self.named, *(trip for trip, _ in Counter(self.recent).most_common())):
            if trip and all(label in labels for label in trip):
                return trip
        return ()

    def after(self, trip: Trip, *, instead_of: Trip = ()) -> "Habits":
        recent = self.recent[1:] if self.recent[:1] == (instead_of,) else self.recent
        return replace(self, recent=(trip, *recent)[:_MOST_REMEMBERED])
