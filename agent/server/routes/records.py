"""Runs and findings, page by page."""

from collections.abc import Sequence
from datetime import date
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from agent.server.context import caller_of, context_of, supervisor_of
from agent.server.json_api import Json, RefusalError, Words, query_of
from agent.store.findings import Finding, FindingStatus, list_findings
from agent.store.records import RunRecord, Selection, records


class _Page(Struct, frozen=True, forbid_unknown_fields=True):
    after: Annotated[int, Meta(ge=0)] = 0  # an id
    limit: Annotated[int, Meta(ge=1, le=200)] = 50
    checklist: Words | None = None
    asset: Words | None = None


class _Runs(_Page, frozen=True):
    since: date | None = None
    until: date | None = None


class _Findings(_Page, frozen=True):
    status: FindingStatus | None = None


async def _runs(request: Request) -> Response:
    visible, page = await _visible(request), query_of(request, _Runs)
    selection = replace(
        visible,
        checklist=page.checklist,
        since=page.since,
        until=page.until,
        asset=page.asset,
        after=page.after,
        limit=page.limit + 1,
    )
    return _paged("runs", await _read(request, selection), page)


async def _run(request: Request) -> Response:
    """Returns one run. Someone else's gets the same 404 as one that does not exist."""
    found = await _read(request, replace(await _visible(request), run=request.path_params["id"]))
    if not found:
        raise RefusalError(404, "There is no such run of yours.")
    return Json(found[0])


async def _findings(request: Request) -> Response:
    caller = await supervisor_of(request)
    page = query_of(request, _Findings)
    found = await run_in_threadpool(
        list_findings,
        context_of(request).site.database,
        status=page.status,
        checklist=page.checklist,
        asset=page.asset,
        after=page.after,
        limit=page.limit + 1,
        viewer=caller.name,
    )
    return _paged("findings", found, page)


async def _visible(request: Request) -> Selection:
    """The runs that the caller may see."""
    caller = await caller_of(request)
    return Selection(user=None if caller.role == "supervisor" else caller.name, viewer=caller.name)


async def _read(request: Request, selection: Selection) -> list[RunRecord]:
    return await run_in_threadpool(
        lambda: list(records(context_of(request).site.database, selection))
    )


def _paged(name: str, found: Sequence[RunRecord | Finding], page: _Page) -> Response:
    """Builds one page. `found` has one item over the limit if there is a next page."""
    shown = found[: page.limit]
    return Json({name: shown, "next": shown[-1].id if len(found) > page.limit else None})


ROUTES = [
    Route("/api/runs", _runs),
    Route("/api/runs/{id:int}", _run),
    Route("/api/findings", _findings),
]
