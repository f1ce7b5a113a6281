"""Recorded numbers in recorded noise, each the answer to a step with no ranges.

HEEDFUL_DATASETS=FOLDER python -m benchmarks.hearing
"""

import argparse
import statistics
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from benchmarks._markdown import table
from benchmarks.hearing.baseline import Baseline
from benchmarks.hearing.desk import TALLY, Desk, Result, tally
from benchmarks.hearing.sounds import NOISE_CLIP_S, clips, in_noise, noise_alone, noises

_CONDITIONS = (("an4", 10), ("an4", 0), ("fsdd", 10))


def _speech_rows(
    desk: Desk, baseline: Baseline, corpus: str, snr_db: int, options: argparse.Namespace
) -> Iterator[Sequence[str]]:
    speech = [clip for clip in clips(corpus) if clip.value is not None]
    seeds = range(options.rounds)
    trials = [each for seed in seeds for each in in_noise(speech, noises(), snr_db, seed)]
    ours = [(clip, desk.hear(sound)) for clip, sound in trials]
    shared = slice(0, len(speech), options.baseline_every)
    arms = {
        "Heedful": ours,
        "Heedful, speakers held out": [each for each in ours if not each[0].consulted],
        "Heedful, the baseline's clips": ours[shared],
        "Baseline": [(clip, baseline.hear(sound)) for clip, sound in trials[shared]],
    }
    for name, results in arms.items():
        cells = tally([(result, clip.value) for clip, result in results])
        cpu_s = statistics.median(result.cpu_s for _, result in results)
        yield f"{corpus.upper()}, {snr_db} dB", name, *cells, f"{cpu_s:.2f}"


def _noise_row(name: str, results: Sequence[Result]) -> Sequence[str]:
    offered = sum(each.value is not None and not each.stored for each in results)
    stored = sum(each.stored for each in results)
    return name, f"{len(results) * NOISE_CLIP_S / 60:.1f}", str(stored), str(offered)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1, help="noises and offsets for each clip")
    parser.add_argument(
        "--baseline-every", type=int, default=15, help="it hears every Nth clip of the first round"
    )
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        desk = Desk(Path(folder))
        baseline = Baseline(desk)
        rows = [row for each in _CONDITIONS for row in _speech_rows(desk, baseline, *each, options)]
        print(table(("Speech", "Ears", *TALLY, "Median CPU s"), rows), end="\n\n", flush=True)
        sounds = list(noise_alone(minutes=30))
        ours = [desk.hear(sound) for sound in sounds]
        theirs = [baseline.hear(sound) for sound in sounds[:: 3 * options.baseline_every]]
    rows = [_noise_row("Heedful", ours), _noise_row("Baseline", theirs)]
    print(table(("Noise alone", "Minutes", "Values stored", "Values offered"), rows))


if __name__ == "__main__":
    main()
