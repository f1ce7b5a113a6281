"""Measures starts and typed turns against their targets. Run it on a quiet machine."""

import argparse
import sys

from benchmarks._markdown import table
from benchmarks.speed import long_checklists, starting, turns

_PARTS = {"starting": starting, "turns": turns, "long_checklists": long_checklists}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.speed", description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=_PARTS, default=list(_PARTS))
    rows = []
    for part in parser.parse_args().parts:
        print(f"Measuring: {part}.", file=sys.stderr)
        rows += [figure.cells for figure in _PARTS[part].figures()]
    print(table(("Figure", "Measured", "Target", ""), rows))


if __name__ == "__main__":
    main()
