"""Measures the understanding of free answers, of Circa's indirect ones, and of cries for help.

    HEEDFUL_DATASETS=FOLDER python -m benchmarks.understanding [--tuning]

The sets in held_out/ were written by a model that had not seen the product, and are model-labelled.
Their errors are never shown. `--tuning` measures the sets in development/, and lists their errors.
"""

import argparse
import os
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from agent.runtime import Runtime
from benchmarks._markdown import table
from benchmarks.understanding import trials
from benchmarks.understanding.trials import Trial


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.understanding", description=__doc__)
    parser.add_argument("--tuning", action="store_true")
    tuning = parser.parse_args().tuning
    sets = Path(__file__).with_name("development" if tuning else "held_out")
    circa = Path(os.environ.get("HEEDFUL_DATASETS", ""), "language/circa.jsonl")
    with TemporaryDirectory() as home:
        os.environ["HEEDFUL_HOME"] = home
        runtime = Runtime()
        found = [*trials.answers(runtime, sets), *trials.alarms(runtime, sets)]
        found += trials.indirect_answers(runtime, circa) if circa.is_file() and not tuning else []
    print(table(("Set", "Outcome", "Count", "Share"), _rows(found)))
    for trial in found if tuning else ():
        if trial.detail:
            print(f"{trial.group}, {trial.outcome}: {trial.detail}")


def _rows(found: list[Trial]) -> Iterable[tuple[str, ...]]:
    totals = Counter(trial.group for trial in found)
    for (group, outcome), count in sorted(Counter((t.group, t.outcome) for t in found).items()):
        yield group, outcome, f"{count} of {totals[group]}", f"{count / totals[group]:.1%}"


if __name__ == "__main__":
    main()
