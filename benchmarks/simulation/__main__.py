"""Compares the adaptive agent with fixed styles and an oracle, on simulated people.

    python -m benchmarks.simulation
    python -m benchmarks.simulation --tuning --arms adaptive oracle --populations newcomer
    python -m benchmarks.simulation --tuning --arms adaptive --transcript senior:0

Tune with --tuning, so that the reported people are ones that the agent was not fitted to.
"""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from benchmarks.simulation.arms import ARMS
from benchmarks.simulation.figures import Results
from benchmarks.simulation.parameters import POPULATIONS
from benchmarks.simulation.report import report
from benchmarks.simulation.rounds import Round
from benchmarks.simulation.trial import Subject, Trial

_REPORTED_SEED, _TUNING_SEED = 1, 2
_PLOT = Path(__file__).parents[2] / "docs" / "simulation.png"


def main() -> None:
    options = _options()
    if options.transcript:
        _print_transcripts(options.arms, Subject(*options.transcript, options.seed))
        return
    with ProcessPoolExecutor() as pool:  # the clock is virtual, so sharing cores changes nothing
        arms = pool.map(partial(_simulate, options), options.arms)
        results: Results = dict(zip(options.arms, arms, strict=True))
    print(f"Seed {options.seed}, {options.people} people in each population.")
    print(*report(results), sep="\n\n")
    if options.plot:
        from benchmarks.simulation.plot import plot

        plot(results, options.plot)


def _simulate(options: argparse.Namespace, arm: str) -> dict[str, list[list[Round]]]:
    print(f"Simulating the {arm} arm.", file=sys.stderr)
    trial = Trial(arm)
    return {
        name: [trial.run(Subject(name, n, options.seed)) for n in range(options.people)]
        for name in options.populations
    }


def _print_transcripts(arms: list[str], subject: Subject) -> None:
    for arm in arms:
        for number, each in enumerate(Trial(arm).run(subject), 1):
            print(f"\n## {arm}, round {number}: {each.seconds:.0f} s", *each.transcript, sep="\n")


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks.simulation",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("--arms", nargs="+", choices=ARMS, default=list(ARMS))
    add("--populations", nargs="+", choices=POPULATIONS, default=list(POPULATIONS))
    add("--people", type=int, default=8, help="in each population; more narrow the intervals")
    add("--seed", type=int, default=_REPORTED_SEED)
    add("--tuning", dest="seed", action="store_const", const=_TUNING_SEED, help="the tuning seed")
    add("--transcript", type=_person, metavar="POPULATION[:N]", help="one person's, and no figures")
    add("--plot", nargs="?", type=Path, const=_PLOT, help="by default to docs/simulation.png")
    options = parser.parse_args()
    if options.people < 1:
        parser.error("--people must be at least 1")
    return options


def _person(text: str) -> tuple[str, int]:
    population, _, number = text.partition(":")
    if population not in POPULATIONS:
        raise argparse.ArgumentTypeError(f"choose from {', '.join(POPULATIONS)}")
    return population, int(number or 0)


if __name__ == "__main__":
    main()
