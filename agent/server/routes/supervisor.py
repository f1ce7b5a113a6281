"""The supervisor's view, live. Its page holds no data, and fetches the rest with their token."""

from datetime import date, datetime, timedelta
from functools import partial
from typing import Annotated

from anyio import CapacityLimiter, to_process
from msgspec import Meta, Struct
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, Response
from starlette.routing import Route

from agent.errors import AgentError
from agent.report import building
from agent.report.pages import TEMPLATES, render
from agent.report.scope import Scope
from agent.server.context import context_of, supervisor_of
from agent.server.json_api import RefusalError, body_of, query_of
from agent.site.clock import site_calendar
from agent.store.findings import close_finding, list_findings

_USUAL_SPAN = timedelta(days=29)  # with today, 30 days
_ONE_CORE = CapacityLimiter(1)  # the rest are for people on their rounds
_Words = Annotated[str, Meta(max_length=2000, pattern=r"^[^\x00]*$")]


class _Filters(Struct, frozen=True):
    since: date | None = None
    until: date | None = None
    checklist: _Words = ""
    asset: _Words = ""


class _Closing(Struct, frozen=True):
    note: _Words


def _page(_request: Request) -> Response:
    return HTMLResponse(render("live"))


def _script(_request: Request) -> Response:
    return FileResponse(TEMPLATES / "live.js", media_type="text/javascript")


async def _overview(request: Request) -> Response:
    caller = await supervisor_of(request)
    calendar = await run_in_threadpool(site_calendar, context_of(request).site.database)
    asked, now = query_of(request, _Filters), datetime.now(calendar.zone)
    since = asked.since or max(asked.until or now.date(), date.min + _USUAL_SPAN) - _USUAL_SPAN
    try:
        scope = Scope(since, asked.until, asked.checklist.strip(), asked.asset.strip(), caller.name)
    except AgentError as error:
        raise RefusalError(400, str(error)) from error
    view = await to_process.run_sync(building.live_overview, scope, now, limiter=_ONE_CORE)
    return HTMLResponse(view)


async def _record(request: Request) -> Response:
    caller = await supervisor_of(request)
    database, run = context_of(request).site.database, request.path_params["run"]
    found = await run_in_threadpool(building.record, database, run, caller.name, live=True)
    if found is None:
        raise RefusalError(404, f"There is no run {run}.")
    return HTMLResponse(found)


async def _close(request: Request) -> Response:
    caller, closing = await supervisor_of(request), await body_of(request, _Closing)
    database, number = context_of(request).site.database, request.path_params["finding"]
    if not closing.note.strip():
        raise RefusalError(400, "Say what was done about it.")
    find = partial(list_findings, database, ids=[number], viewer=caller.name)
    if not await run_in_threadpool(find):
        raise RefusalError(404, f"There is no finding {number}.")
    now = datetime.now().astimezone()
    try:
        await run_in_threadpool(close_finding, database, number, caller.name, closing.note, now)
    except AgentError as error:
        if (await run_in_threadpool(find))[0].status == "open":
            raise  # it was the database that failed
        raise RefusalError(409, str(error)) from error
    return Response(status_code=204)


ROUTES = [
    Route("/report", _page),
    Route("/report/live.js", _script),
    Route("/report/view", _overview),
    Route("/report/runs/{run:int}", _record),
    Route("/report/findings/{finding:int}/close", _close, methods=["POST"]),
]
