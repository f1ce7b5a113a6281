"""How a route learns who is calling."""

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request

from agent.server.context import crew_of
from agent.server.json_api import RefusalError
from agent.store.accounts import Caller


async def caller_of(request: Request, *, device: bool = False) -> Caller:
    """A person; or with `device`, a shared device too."""
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    token = token.strip() if scheme.lower() == "bearer" else ""
    return await run_in_threadpool(crew_of(request).authenticate, token, device=device)


async def supervisor_of(request: Request) -> Caller:
    caller = await caller_of(request)
    if caller.role != "supervisor":
        raise RefusalError(403, "This needs a supervisor's token.")
    return caller
