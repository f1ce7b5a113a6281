"""Signing in to a shared device with a PIN, and out again."""

from msgspec import Struct
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from agent.server.context import ServerContext, caller_of, context_of
from agent.server.json_api import Json, RefusalError, Words, body_of
from agent.store.accounts import SESSION, Caller, begin_session, end_session
from agent.store.pins import GUESSES, LOCKOUT, account_for_pin


class _Pin(Struct):
    name: Words
    pin: Words


async def _who(request: Request) -> Response:
    """Asking is no use of a session, so a page can watch for its end."""
    caller = await caller_of(request, device=True, renew=False)
    return Json({"user": caller.name, "role": caller.role})


async def _sign_in(request: Request) -> Response:
    device = await caller_of(request, device=True)
    if device.role != "device":
        raise RefusalError(403, "A PIN works only with a shared device's token.")
    given = await body_of(request, _Pin)
    token = await run_in_threadpool(_session_for_pin, context_of(request), device, given)
    return Json({"token": token, "expires_in": SESSION.seconds})


def _session_for_pin(context: ServerContext, device: Caller, given: _Pin) -> str:
    account = account_for_pin(context.site.database, given.name, given.pin)
    if account is None:
        raise RefusalError(
            403,
            f"That name and PIN do not match. After {GUESSES} wrong tries, even the right PIN is "
            f"refused: wait {LOCKOUT.seconds // 60} minutes, or ask for a new one.",
        )
    return begin_session(context.site.database, device, account, context.idle)


async def _sign_out(request: Request) -> Response:
    caller = await caller_of(request, device=True)
    await run_in_threadpool(end_session, context_of(request).site.database, caller)
    return Response(status_code=204)


ROUTES = [
    Route("/api/session", _who),
    Route("/api/session", _sign_in, methods=["POST"]),
    Route("/api/session", _sign_out, methods=["DELETE"]),
]
