"""Kinds of answer that the recordings lack, in one synthetic voice and recorded noise.

    HEEDFUL_DATASETS=FOLDER python -m benchmarks.hearing.synthetic

AN4's few words follow, in real voices. Where no value was said, "right" means that none was taken.
"""

import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

import msgspec
import yaml

from benchmarks._markdown import table
from benchmarks.hearing.desk import READING, TALLY, Desk, tally
from benchmarks.hearing.sounds import Clip, clips, in_noise, noises
from domains.checklist.step import Step
from tests.virtual_audio import synthetic_speech

_LEVELS_DB = (10, 0)
_LEAKS = Step(id="leaks", name="leaks", ask="Any leaks?")


def _kinds(folder: Path) -> Iterator[tuple[str, Step, list[Clip]]]:
    for name, kind in yaml.safe_load(Path(__file__).with_suffix(".yml").read_bytes()).items():
        speech = [
            Clip(synthetic_speech(phrase, folder / f"{phrase}.wav"), phrase, value, consulted=True)
            for phrase, value in kind["phrases"].items()
        ]
        yield name, msgspec.convert({"id": "step", **kind["step"]}, Step), speech
    words = [clip for clip in clips("an4") if clip.value is None]
    replies = [
        Clip(clip.path, clip.said, clip.said == "yes", clip.consulted)
        for clip in words
        if clip.said in ("yes", "no")
    ]
    yield "AN4's yes and no", _LEAKS, replies
    yield "AN4's words at a number step", READING, words[::2]


def _rows(desk: Desk, folder: Path) -> Iterator[Sequence[str]]:
    for name, step, speech in _kinds(folder):
        for seed, snr_db in enumerate(_LEVELS_DB):
            trials = in_noise(speech, noises(), snr_db, seed)
            results = [(desk.hear(sound, step), clip.value) for clip, sound in trials]
            yield name, f"{snr_db} dB", *tally(results)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        print(table(("Kind", "Noise", *TALLY), _rows(Desk(Path(folder)), Path(folder))))


if __name__ == "__main__":
    main()
