"""What the commands read from and write to: the site's database, files and standard output."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, cast

import msgspec

from agent.channels.terminal import escaping, unescaped
from agent.store.files import make_private, replacing

if TYPE_CHECKING:
    from agent.store.database import Database


def site_database(begin: bool = False) -> "Database":
    """Only a command that may `begin` a site makes one, so that a mistyped home is noticed."""
    from agent.site.clock import on_site_time
    from agent.store.database import Database

    return on_site_time(Database.of_site(begin))


def print_json(value: object) -> None:
    print(msgspec.json.format(msgspec.json.encode(value)).decode())


@contextmanager
def opened(output: Path | None, is_text: bool = True) -> Iterator[BinaryIO]:
    """The file, open for writing, or standard output if there is none."""
    if output is None:
        with suppress(OSError):
            make_private(sys.stdout.fileno())  # the shell may have sent it to a file
        yield cast(BinaryIO, sys.stdout.buffer if is_text else unescaped(sys.stdout.buffer))
        return
    with replacing(output) as draft, draft.open("wb") as sink:
        yield cast(BinaryIO, escaping(sink) if is_text else sink)
