"""The inspector's web page. Its files hold no data, so they need no token."""

from pathlib import Path

from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

_FOLDER = Path(__file__).parent
# With trusted types required and none allowed, the browser refuses to take any string as markup.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'; trusted-types 'none'"
)


async def _page(_request: Request) -> Response:
    return FileResponse(_FOLDER / "index.html", headers={"content-security-policy": _POLICY})


ROUTES: list[BaseRoute] = [
    Route("/", _page),
    Mount("/page", StaticFiles(directory=_FOLDER / "static")),
]
