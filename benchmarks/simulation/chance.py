"""Random draws that line up across arms, so that arms differ by the agent and not by luck."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import TypeVar

_T = TypeVar("_T")


class Chance:
    """The nth draw for a purpose is the same, whatever was drawn for other purposes."""

    def __init__(self, key: str) -> None:
        self._key = key
        self._draws: Counter[str] = Counter()

    def within(self, part: object) -> "Chance":
        return Chance(f"{self._key}/{part}")

    def source(self, purpose: str) -> Random:
        self._draws[purpose] += 1
        return Random(f"{self._key}/{purpose}/{self._draws[purpose]}")

    def happens(self, purpose: str, probability: float) -> bool:
        return self.source(purpose).random() < probability

    def pick(self, purpose: str, options: Sequence[_T]) -> _T:
        return self.source(purpose).choice(options)

    def around(self, purpose: str, median: float, spread: float) -> float:
        return median * self.source(purpose).lognormvariate(0, spread)
