"""Measures spoken conversations. HEEDFUL_DATASETS names the folder of recorded speech and noise.

speed: the wait for a reply, interruption and idling, on virtual devices. It needs a quiet machine.
patience: turns cut off by pauses inside numbers, and what hearing in the pause costs in accuracy.
memory: resident memory over 1,000 turns.
"""

import argparse
import os
from pathlib import Path

from benchmarks.talking import memory, patience, speed

_PARTS = {"speed": speed.report, "patience": patience.report, "memory": memory.report}


def _main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("part", nargs="?", choices=_PARTS)
    part = parser.parse_args().part
    for name in [part] if part else _PARTS:
        print(_PARTS[name](Path(os.environ["HEEDFUL_DATASETS"])), end="\n\n", flush=True)


if __name__ == "__main__":
    _main()
