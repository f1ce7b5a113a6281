"""Resident memory over a thousand spoken turns, with the real recogniser, agent and voice."""

from itertools import cycle, islice
from pathlib import Path

import psutil

from benchmarks import _recordings
from benchmarks._markdown import table
from benchmarks.talking.rounds import on_stage

_MARKS = (10, 100, 250, 500, 750, 1_000)


def report(data: Path) -> str:
    numbers, sizes = _recordings.numbers(data), []
    noises = [_recordings.at_level(n, numbers[0][0], -20) for n in _recordings.noises(data)]
    clips = list(islice(cycle(numbers), _MARKS[-1] + 1))
    on_stage(clips, noises, lambda: sizes.append(psutil.Process().memory_info().rss / 1e6))
    row = ["Resident MB", *(f"{sizes[mark]:.0f}" for mark in _MARKS), f"{max(sizes):.0f}"]
    return table(["After turn", *(f"{mark:,}" for mark in _MARKS), "Most"], [row])
