"""Bus times on any agency's GTFS feed."""

from collections.abc import Callable
from pathlib import Path

from domains.task import Service

BUNDLED = Path(__file__).with_name("town")
"""The feed of a small made-up town."""


def open_feed(path: Path, cache: Path, progress: Callable[[float], None] | None = None) -> Service:
    """Bus times from a GTFS zip or folder, which is imported into `cache` the first time.

    `progress` hears the share done, from 0 to 1, and only during an import.
    """
    from domains.transit.dialog.service import BusTimes
    from domains.transit.feed.cache import load

    return BusTimes(load(path, cache, progress or (lambda _: None)))
