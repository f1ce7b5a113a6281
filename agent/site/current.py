"""The database and the domains of the site that the environment names."""

import os
from functools import lru_cache
from pathlib import Path

from msgspec import Struct

from agent import folders
from agent.site.catalog import Catalog
from agent.site.clock import on_site_time
from agent.store.database import Database
from agent.store.wordings import WordingRecords
from domains.domain import Domain
from policies.state import Run


class Site(Struct, frozen=True):
    database: Database
    catalog: Catalog
    wordings: WordingRecords

    def domain_of(self, run: Run | None) -> Domain | None:
        return self.catalog.by_version(run.version) if run else None


def current_site() -> Site:
    """The site, cached so that the components that Rasa builds can share it."""
    return _open(folders.home(), os.environ.get("HEEDFUL_DATABASE_URL"))


@lru_cache(1)
def _open(_home: Path, _url: str | None) -> Site:
    database = on_site_time(Database.of_site())
    return Site(database, Catalog(database), WordingRecords(database))
