"""Puts the report together, for the site that the environment names.

Only the process that builds a half imports pandas and matplotlib, so a server never does.
"""

from concurrent.futures import ProcessPoolExecutor
from datetime import datetime
from multiprocessing import get_context

from markupsafe import Markup

from agent.report.pages import render
from agent.report.scope import Scope
from agent.site import current_site
from agent.store.database import Database
from agent.store.records import Selection, records


def overview_for_file(scope: Scope, now: datetime) -> Markup:
    """The two halves take a core each."""
    with ProcessPoolExecutor(1, get_context("spawn")) as worker:
        plant = worker.submit(_of_plant, scope, now, live=False)
        agent = _of_agent(scope)
        return render("overview", scope=scope, now=now, live=False, **plant.result(), **agent)


def live_overview(scope: Scope, now: datetime) -> Markup:
    """For a worker process, so that a server's turns never wait while it is drawn."""
    parts = _of_plant(scope, now, live=True) | _of_agent(scope)
    return render("overview", scope=scope, now=now, live=True, **parts)


def record(database: Database, run_id: int, live: bool) -> Markup | None:
    found = list(records(database, Selection(run=run_id)))
    return render("run", run=found[0], live=live) if found else None


def _of_plant(scope: Scope, now: datetime, live: bool) -> dict[str, Markup]:
    from agent.report import halves

    return halves.of_plant(current_site(), scope, now, live)


def _of_agent(scope: Scope) -> dict[str, Markup]:
    from agent.report import halves

    return halves.of_agent(current_site().database, scope)
