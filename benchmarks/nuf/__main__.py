"""Prints the NUF tables of docs/benchmarks.md.

    HEEDFUL_DATASETS=FOLDER python -m benchmarks.nuf [TABLE ...] [--tuning]

`--tuning` measures a quarter of dstc2-train in place of dstc2-dev, and splits AB-ReDial with
other seeds. Use it for every choice, and keep the reported splits for the result.
"""

import argparse
import os
from pathlib import Path

from benchmarks.nuf import inspection, public, speed

_TABLES = {
    "speed": lambda datasets, tuning: speed.table(),
    "public": public.comparison,
    "ablation": public.ablation,
    "inspection": lambda datasets, tuning: inspection.table(datasets),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", metavar="TABLE", help=", ".join(_TABLES))
    parser.add_argument("--tuning", action="store_true")
    options = parser.parse_args()
    if unknown := set(options.tables) - set(_TABLES):
        parser.error(f"There is no table called {unknown.pop()}.")
    if "HEEDFUL_DATASETS" not in os.environ:
        parser.error("Set HEEDFUL_DATASETS to the folder of public data.")
    for name in options.tables or _TABLES:
        lines = _TABLES[name](Path(os.environ["HEEDFUL_DATASETS"]), options.tuning)
        print(*lines, sep="\n", end="\n\n", flush=True)


if __name__ == "__main__":
    main()
