"""The domains that a site can talk about, by name and by version."""

import logging
from functools import lru_cache
from pathlib import Path

from agent import folders
from agent.store.database import Database
from agent.store.runs import load_checklist, save_checklist
from domains.checklist import files
from domains.checklist.domain import ChecklistDomain
from domains.domain import Domain
from domains.errors import DomainError

_log = logging.getLogger(__name__)
_DOMAINS_KEPT = 64


def find_file(name: str) -> Path:
    """`name` is a file, or the name of one in the site's `domains` folder or the bundled one."""
    by_name = _files()
    path = Path(name).expanduser()
    if not path.is_file() and _key(name) in by_name:
        return by_name[_key(name)]
    if path.suffix or len(path.parts) > 1 or path.exists():
        return path
    begun = [file for key, file in by_name.items() if _key(name) and key.startswith(_key(name))]
    if len(begun) == 1:
        return begun[0]
    known = ", ".join(sorted(file.stem for file in by_name.values()))
    raise DomainError(
        f'There is no domain called "{name}". Give a checklist file, or one of: {known}.'
    )


def read_domain(path: Path) -> ChecklistDomain:
    return ChecklistDomain(files.read(path))


class Catalog:
    """Every version that it hands out is in the database, so a run outlives its file."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.by_version = lru_cache(_DOMAINS_KEPT)(self._load)
        self._offer_once = lru_cache(_DOMAINS_KEPT)(self._offer_file)

    def offer(self, domain: ChecklistDomain) -> Domain:
        save_checklist(self._database, domain.version, domain.checklist)
        return self.by_version(domain.version)

    def menu(self) -> dict[str, Domain]:
        """What "How may I help you?" can start, by the name of its file."""
        found = {
            name: self._offer_once(path, path.stat().st_mtime_ns) for name, path in _files().items()
        }
        return {name: domain for name, domain in found.items() if domain}

    def _load(self, version: str) -> Domain:
        return ChecklistDomain(load_checklist(self._database, version), version)

    def _offer_file(self, path: Path, _modified_ns: int) -> Domain | None:
        try:
            return self.offer(read_domain(path))
        except DomainError as error:
            _log.warning("%s is not on offer:\n%s", path.name, error)
            return None


def _files() -> dict[str, Path]:
    """A site's file replaces a bundled one of the same name."""
    found = [*sorted(files.BUNDLED.glob("*")), *sorted((folders.home() / "domains").glob("*"))]
    return {
        _key(path.stem): path
        for path in found
        if path.suffix.lower() in files.SUFFIXES and path.is_file() and path.name[0] not in ".~"
    }


def _key(name: str) -> str:
    return " ".join(name.casefold().replace("_", " ").replace("-", " ").split())
