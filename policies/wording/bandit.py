"""Chooses among wordings by Thompson sampling on the NUF scores that each has earned."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

_SUREST = 100  # trials: believing no more keeps good wordings in turn, and lets a bad one recover


class Record(NamedTuple):
    trials: int = 0
    reward: float = 0.0  # the sum; each is from 0 to 1


def choose(wordings: Sequence[str], records: Mapping[str, Record], chance: Random) -> str:
    def draw(wording: str) -> float:
        trials, reward = records.get(wording, Record())
        weight = min(1, _SUREST / max(trials, 1))
        return chance.betavariate(1 + weight * reward, 1 + weight * (trials - reward))

    return max(wordings, key=draw)
