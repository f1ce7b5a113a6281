"""How often recorded speech is heard rightly, questioned, or wrong without a question.

    HEEDFUL_DATASETS=FOLDER python -m benchmarks.hearing [--every N] [--seed N]

Each clip answers a number step with no ranges, so nothing but the ears guards the value.
"""

import argparse
import json
import os
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soundfile

from agent import speech_models
from domains.checklist.domain import ChecklistDomain
from domains.checklist.model import Checklist
from domains.meaning import Focus
from domains.step import Step
from voice import audio_files
from voice.ears import Ears
from voice.hearing import Expectation, Rating
from voice.samples import RATE_HZ, Samples

_STEP = Step(id="steam_pressure", name="steam pressure", type="number", unit="psi")
_DOMAIN = ChecklistDomain(Checklist("Round", (_STEP,)))
_LEVELS_DB = (None, 10, 0)
_BEFORE, _AFTER = RATE_HZ // 2, RATE_HZ  # samples of noise around the speech


def value_of(text: str) -> object:
    answers = _DOMAIN.understand(text, Focus(step=_STEP.id)).answers
    return answers[0].value if answers else None


def rate(text: str) -> Rating:
    meaning = _DOMAIN.understand(text, Focus(step=_STEP.id))
    gist = [answer.value for answer in meaning.answers] + [r.command for r in meaning.requests]
    gist += [part for part in (meaning.assent, meaning.problem) if part is not None]
    return Rating(repr(gist) if gist else None)


EXPECTATION = Expectation(rate, (_STEP.name, _STEP.unit), wants_number=True)


def noises(data: Path) -> list[Samples]:
    return [audio_files.read(path) for path in sorted((data / "noise").glob("*.wav"))]


def mixed(speech: Samples, noise: Samples, snr_db: int, random: np.random.Generator) -> Samples:
    """Mixed by RMS over the whole clip, from a random place in the noise."""
    padded = np.pad(speech, (_BEFORE, _AFTER))
    noise = np.resize(np.roll(noise, random.integers(len(noise))), len(padded))
    gain = np.sqrt(np.mean(speech**2) / np.mean(noise**2) / 10 ** (snr_db / 10))
    return padded + gain * noise


def trials(
    data: Path, corpus: str, snr_db: int | None, every: int, seed: int
) -> Iterator[tuple[Samples, int]]:
    """Sounds, each with the number said in it. The noises take turns."""
    random, backgrounds = np.random.default_rng(seed), noises(data)
    lines = (data / "speech" / f"{corpus}.jsonl").read_text().splitlines()
    clips = [clip for clip in map(json.loads, lines) if clip["value"] is not None]
    for number, clip in enumerate(clips[seed % every :: every], seed):
        sound = audio_files.read(data / "speech" / clip["file"])
        if snr_db is not None:
            sound = mixed(sound, backgrounds[number % len(backgrounds)], snr_db, random)
        yield sound, clip["value"]


def _row(ears: Ears, sounds: Iterator[tuple[Samples, int]], wav: Path) -> str:
    counts: Counter[str] = Counter()
    began = time.process_time()
    for sound, said in sounds:
        soundfile.write(wav, sound, RATE_HZ, subtype="FLOAT")
        heard = ears.hear_file(wav, EXPECTATION)
        value, sure = value_of(heard.text), heard.confidence >= 0.5
        counts["clips"] += 1
        counts["right"] += value == said
        counts["asked"] += value is not None and not sure
        counts["no value"] += value is None
        counts["wrong"] += value not in (None, said) and sure
    clips = counts["clips"]
    cells = [
        f"{counts[n]} ({counts[n] / clips:.0%})" for n in ("right", "asked", "no value", "wrong")
    ]
    return f"{clips} | {' | '.join(cells)} | {(time.process_time() - began) / clips:.2f}"


def _main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--every", type=int, default=1, help="take only every Nth clip")
    parser.add_argument("--seed", type=int, default=0, help="picks the clips and the noise")
    options = parser.parse_args()
    data, ears = Path(os.environ["HEEDFUL_DATASETS"]), Ears(speech_models.whisper())
    print("| Speech | Noise | Clips | Right first time | Asked | No value | Wrong, sure | CPU s |")
    print("|---" * 8 + "|")
    with tempfile.TemporaryDirectory() as folder:
        for corpus in ("an4", "fsdd"):
            for snr_db in _LEVELS_DB:
                sounds = trials(data, corpus, snr_db, options.every, options.seed)
                level = "none" if snr_db is None else f"{snr_db} dB"
                row = _row(ears, sounds, Path(folder, "clip.wav"))
                print(f"| {corpus} | {level} | {row} |", flush=True)
        values = (
            value_of(ears.hear_file(path, EXPECTATION).text) for path in data.glob("noise/*.wav")
        )
        print(f"\nValues heard in noise alone: {sum(value is not None for value in values)}")


if __name__ == "__main__":
    _main()
