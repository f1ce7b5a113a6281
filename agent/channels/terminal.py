"""Keeps what people and files say from giving orders to a terminal."""

import logging
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from typing import IO, Any, AnyStr, cast

# C0 and C1 codes but for tabs and line ends, and surrogates, which may be written as raw bytes.
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff]|\r(?!\n|\Z)")


def escaped(text: str) -> str:
    """Spells out control codes as JSON does, so that JSON keeps its meaning."""
    return _CONTROL.sub(lambda code: f"\\u{ord(code[0]):04x}", text)


def escaping(stream: IO[AnyStr]) -> IO[AnyStr]:
    """The same stream of text or UTF-8, with all that is written to it `escaped`."""
    return cast("IO[AnyStr]", _Escaping(stream))


def unescaped(stream: IO[AnyStr]) -> IO[AnyStr]:
    """The stream beneath, for what is not text."""
    return stream.rich_proxied_file if isinstance(stream, _Escaping) else stream


@contextmanager
def escaping_output() -> Iterator[None]:
    with redirect_stdout(escaping(sys.stdout)):
        yield


class EscapingFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return escaped(super().format(record))


class _Escaping:
    def __init__(self, stream: IO[Any]) -> None:
        # Rich writes its colours straight to this, so text for Rich must be `escaped` first.
        self.rich_proxied_file = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self.rich_proxied_file, name)

    @property
    def buffer(self) -> IO[bytes]:
        return escaping(self.__getattr__("buffer"))

    def write(self, data: str | bytes) -> int:
        if isinstance(data, str):
            self.rich_proxied_file.write(escaped(data))
        else:
            self.rich_proxied_file.write(escaped(data.decode(errors="surrogateescape")).encode())
        return len(data)
