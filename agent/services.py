"""The services on offer at a site: ours, the remote ones, and those of installed packages."""

import logging
from collections.abc import Callable, Iterator, Sequence
from importlib.metadata import entry_points
from pathlib import Path

from agent.remote import remote_services
from domains.checklist.model import Checklist
from domains.game import ClueGame
from domains.service import Service

ENTRY_POINTS = "heedful.domains"

_log = logging.getLogger(__name__)


def site_services(checklists: Callable[[], Sequence[Checklist]]) -> dict[str, Service]:
    """By the name that `heedful chat NAME` takes. A site's own feed replaces the made-up town."""
    remote = {service.title: service for service in remote_services()}
    return {"game": ClueGame(checklists), **remote, **dict(_installed())}


def is_feed(path: Path) -> bool:
    return path.suffix.lower() == ".zip" or (path / "stop_times.txt").is_file()


def open_feed(path: Path) -> Service:
    raise NotImplementedError


def _installed() -> Iterator[tuple[str, Service]]:
    for point in entry_points(group=ENTRY_POINTS):
        try:
            yield point.name, point.load()()
        except Exception:  # noqa: BLE001  # a stranger's package must not stop a round
            _log.exception('The domain "%s" from %s is not on offer.', point.name, point.value)
