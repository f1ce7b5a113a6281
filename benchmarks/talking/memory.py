"""Resident memory over a thousand spoken turns, with the real agent, voice and recogniser.

To save time, only every tenth answer is recognised. The others are given its words again.
"""

from itertools import cycle, islice
from pathlib import Path

import psutil

from agent.channels import voice_settings
from benchmarks import _recordings
from benchmarks._markdown import table
from benchmarks.talking.rounds import on_stage
from voice.hearing import Expectation, Heard
from voice.vad.utterance import Utterance

_MARKS = (10, 100, 250, 500, 750, 1_000)
_RECOGNISED_EVERY = 10


def report(data: Path) -> str:
    numbers, ears = _recordings.numbers(data), voice_settings.ears()
    really_hear, sizes, latest = ears.hear, [], []

    def hear(utterance: Utterance, expectation: Expectation) -> Heard:
        if len(sizes) % _RECOGNISED_EVERY == 1 or not latest[0].text:
            latest[:] = [really_hear(utterance, expectation)]
        return latest[0]

    ears.hear = hear
    noises = [_recordings.at_level(n, numbers[0][0], -20) for n in _recordings.noises(data)]
    clips = list(islice(cycle(numbers), _MARKS[-1] + 1))
    on_stage(clips, noises, ears, lambda: sizes.append(psutil.Process().memory_info().rss / 1e6))
    row = ["Resident MB", *(f"{sizes[mark]:.0f}" for mark in _MARKS), f"{max(sizes):.0f}"]
    return table(["After turn", *(f"{mark:,}" for mark in _MARKS), "Most"], [row])
