"""Imports and queries a generated feed of 2 million stop times, beside plain SQLite."""

import argparse
import random
import resource
import statistics
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TypeVar

from benchmarks._markdown import table, verdict
from benchmarks.transit.city import HUB, name_of, write_city
from benchmarks.transit.peer import earliest_arrival, import_into_sqlite
from domains.task import Turn
from domains.transit import open_feed

_TUESDAY = datetime.fromisoformat("2026-03-03T04:00-06:00")
_QUERIES = 200
_IMPORT_TARGET_S, _QUERY_TARGET_S = 60, 0.1

Result = TypeVar("Result")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stop-times", type=int, default=2_000_000)
    parser.add_argument("--cpu", action="store_true", help="count CPU time, on a busy machine")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        with ProcessPoolExecutor(1) as apart:  # so that its memory is not counted
            apart.submit(write_city, Path(folder, "city.zip"), options.stop_times).result()
        _compare(Path(folder), time.process_time if options.cpu else time.perf_counter)


def _compare(folder: Path, clock: Callable[[], float]) -> None:
    def timed(work: Callable[[], Result]) -> tuple[Result, float]:
        start = clock()
        return work(), clock() - start

    feed, shares = folder / "city.zip", list[float]()
    _, import_s = timed(lambda: open_feed(feed, folder, shares.append))
    peak_mb = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    service, open_s = timed(lambda: open_feed(feed, folder))
    database, peer_import_s = timed(lambda: import_into_sqlite(feed, folder / "peer.db"))
    chance, ours, theirs, agreed = random.Random(2), [], [], 0
    for number in range(_QUERIES):
        ends = chance.sample(range(HUB), 2)
        if number % 4 == 0:
            ends[chance.randrange(2)] = HUB
        hour, minute = chance.randrange(5, 21), chance.randrange(60)
        for word in ("by", "at"):
            text = f"from {name_of(ends[0])} to {name_of(ends[1])} {word} {hour:02}:{minute:02}"
            text += " pm" * (hour == 12) + " am" * (hour < 12)
            move, took_s = timed(partial(service.respond, Turn(text, _TUESDAY, "")))
            ours.append(took_s)
        arrives, took_s = timed(
            partial(earliest_arrival, database, *ends, hour * 3600 + minute * 60)
        )
        theirs.append(took_s)
        agreed += arrives == move.values["arrives"]
    rows = [
        (
            "Import",
            f"{import_s:.1f} s",
            f"{peer_import_s:.1f} s",
            f"60 s: {verdict(import_s < _IMPORT_TARGET_S)}",
        ),
        ("Reports of progress", str(len(shares)), "", ""),
        ("Most memory while importing", f"{peak_mb:.0f} MB", "", ""),
        ("Opening it again", f"{open_s:.2f} s", "", ""),
        ("Query, median", _ms(statistics.median(ours)), _ms(statistics.median(theirs)), ""),
        (
            "Query, slowest",
            _ms(max(ours)),
            _ms(max(theirs)),
            f"100 ms: {verdict(max(ours) < _QUERY_TARGET_S)}",
        ),
        ("Arrivals equal to SQLite's", f"{agreed} of {_QUERIES}", "", ""),
    ]
    print(table(("", "Heedful", "SQLite", "Target"), rows))


def _ms(seconds: float) -> str:
    return f"{seconds * 1000:.0f} ms"


if __name__ == "__main__":
    main()
