"""Reads and writes JSON over HTTP, and refuses bad requests."""

from typing import Annotated, TypeVar

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse

_T = TypeVar("_T")
LARGEST_BODY = 65_536  # bytes: the longest utterance, with every character escaped
LARGEST_HEAD = 32_768  # bytes of address and headers: room for other sites' cookies
Words = Annotated[str, msgspec.Meta(max_length=200, pattern=r"^[^\x00]*$")]  # for a query


class RefusalError(HTTPException):
    """An HTTP error, sent as `{"error": cause}`."""

    def __init__(self, status: int, cause: str, retry_after_s: int | None = None) -> None:
        headers = {"Retry-After": str(retry_after_s)} if retry_after_s else {}
        if status == 401:
            headers["WWW-Authenticate"] = "Bearer"
        super().__init__(status, cause, headers)


class Json(JSONResponse):
    def render(self, content: object) -> bytes:
        return msgspec.json.encode(content)


async def body_of(request: Request, kind: type[_T]) -> _T:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > LARGEST_BODY:
            raise RefusalError(413, f"The body is over the limit of {LARGEST_BODY:,} bytes.")
    try:
        return msgspec.json.decode(body.decode("utf-8-sig"), type=kind)
    except msgspec.ValidationError as error:
        raise RefusalError(400, f"{error}.") from error
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise RefusalError(400, "The body must be a JSON object, in UTF-8.") from error


def query_of(request: Request, kind: type[_T]) -> _T:
    try:
        return msgspec.convert(dict(request.query_params), kind, strict=False)
    except msgspec.ValidationError as error:
        raise RefusalError(400, f"{error}.") from error
