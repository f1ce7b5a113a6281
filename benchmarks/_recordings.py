"""Real people's speech, and real noise to mix it with."""

import json
from pathlib import Path

import numpy as np

from voice.devices import audio_files
from voice.samples import RATE_HZ, Samples

BLOCK = RATE_HZ // 100
_LOUD = 0.08  # of the loudest 10 ms: where speech is taken to begin and end


def numbers(data: Path) -> list[tuple[Samples, float]]:
    """AN4's, each with its value."""
    clips = [clip for clip in _an4(data) if clip["value"] is not None]
    return [(_speech(data, clip), clip["value"]) for clip in clips]


def word(data: Path, said: str) -> list[Samples]:
    return [_speech(data, clip) for clip in _an4(data) if clip["said"] == said]


def noises(data: Path) -> list[Samples]:
    return [audio_files.read(path) for path in sorted((data / "noise").glob("*.wav"))]


def in_noise(speech: Samples, noise: Samples, snr_db: int, random: np.random.Generator) -> Samples:
    padded = np.pad(speech, (RATE_HZ // 2, RATE_HZ))
    noise = np.resize(np.roll(noise, random.integers(len(noise))), len(padded))
    return padded + at_level(noise, speech, -snr_db)


def at_level(sound: Samples, reference: Samples, db: float) -> Samples:
    return sound * np.sqrt(np.mean(reference**2) / np.mean(sound**2) * 10 ** (db / 10))


def levels(sound: Samples) -> Samples:
    """The RMS of each 10 ms."""
    return np.sqrt(np.mean(sound[: len(sound) // BLOCK * BLOCK].reshape(-1, BLOCK) ** 2, axis=1))


def tight(sound: Samples) -> Samples:
    """From the first loud moment to the last."""
    loud = np.flatnonzero(levels(sound) > _LOUD * levels(sound).max())
    return sound[loud[0] * BLOCK : (loud[-1] + 1) * BLOCK]


def _an4(data: Path) -> list[dict]:
    return [json.loads(line) for line in (data / "speech" / "an4.jsonl").read_text().splitlines()]


def _speech(data: Path, clip: dict) -> Samples:
    sound = audio_files.read(data / "speech" / clip["file"])
    return sound * (0.4 / np.abs(sound).max())
