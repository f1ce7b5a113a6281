"""What the commands read from and write to: the site's database, files and standard output."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

import msgspec

from agent.errors import AgentError

if TYPE_CHECKING:
    from agent.store.database import Database


def site_database() -> "Database":
    from agent.store.database import Database

    return Database.of_site()


def print_json(value: object) -> None:
    print(msgspec.json.format(msgspec.json.encode(value)).decode())


@contextmanager
def opened(output: Path | None) -> Iterator[BinaryIO]:
    """The file, open for writing, or standard output if there is none."""
    if output is None:
        yield sys.stdout.buffer
        return
    try:
        with output.open("wb") as sink:
            yield sink
    except OSError as error:
        raise AgentError(f"Cannot write {output}: {error.strerror}.") from error
