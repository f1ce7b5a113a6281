"""Builds the report in worker processes.

A file's two halves then take a core each, and a server's turns never wait for one to be drawn.
"""

from datetime import datetime

from anyio import CapacityLimiter, create_task_group, to_process
from markupsafe import Markup

from agent.errors import AgentError
from agent.report.pages import render
from agent.report.scope import Scope
from agent.store.database import Database
from agent.store.records import Selection, records


async def overview(scope: Scope, now: datetime, cores: CapacityLimiter, live: bool) -> Markup:
    """Of the site that the environment names."""
    halves: dict[str, Markup] = {}
    failures: list[AgentError] = []

    async def build(half: str) -> None:
        try:
            halves[half] = await to_process.run_sync(_half, half, scope, now, live, limiter=cores)
        except AgentError as error:
            failures.append(error)

    async with create_task_group() as group:
        group.start_soon(build, "agent")
        group.start_soon(build, "plant")
    if failures:
        raise failures[0]
    return render("overview", scope=scope, now=now, live=live, **halves)


def _half(half: str, scope: Scope, now: datetime, live: bool) -> Markup:
    from agent.report import halves
    from agent.site import current_site

    database = current_site().database
    if half == "agent":
        return halves.of_agent(database, scope)
    return halves.of_plant(database, scope, now, live)


def record(database: Database, run_id: int, live: bool) -> Markup | None:
    found = list(records(database, Selection(run=run_id)))
    return render("run", run=found[0], live=live) if found else None
