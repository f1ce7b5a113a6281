"""`heedful export`."""

import sys
from datetime import datetime
from enum import Enum
from pathlib import Path
from typing import Annotated

import typer

from agent.errors import AgentError


class Format(str, Enum):
    JSON = "json"
    CSV = "csv"
    XLSX = "xlsx"


def day_option(help_text: str) -> object:
    return typer.Option(formats=["%Y-%m-%d"], metavar="YYYY-MM-DD", help=help_text)


def export(
    format: Annotated[
        Format | None,
        typer.Option(case_sensitive=False, help="By default, as the output file ends, or json."),
    ] = None,
    output: Annotated[Path | None, typer.Option(help="By default, standard output.")] = None,
    checklist: Annotated[str | None, typer.Option(help="A title, or words of one.")] = None,
    user: Annotated[str | None, typer.Option(help="Runs that this person took part in.")] = None,
    asset: Annotated[str | None, typer.Option(help="Runs of this asset.")] = None,
    since: Annotated[datetime | None, day_option("Runs begun on or after this day.")] = None,
    until: Annotated[datetime | None, day_option("Runs begun on or before this day.")] = None,
) -> None:
    """Write out the records."""
    from agent.report import export as writers
    from agent.store.database import Database
    from agent.store.records import Selection, records

    by_suffix = {f".{each.value}": each for each in Format}
    chosen = format or by_suffix.get(output.suffix.lower() if output else "", Format.JSON)
    write = {
        Format.JSON: writers.write_json,
        Format.CSV: writers.write_csv,
        Format.XLSX: writers.write_xlsx,
    }[chosen]
    if since and until and since > until:
        raise AgentError("--since is later than --until. Swap them.")
    selection = Selection(checklist, user, since and since.date(), until and until.date(), asset)
    runs = records(Database.of_site(), selection)
    if output is None and chosen is Format.XLSX and sys.stdout.isatty():
        raise AgentError("A workbook cannot be shown in a terminal. Add --output FILE.")
    if output is None:
        write(runs, sys.stdout.buffer)
        return
    try:
        with output.open("wb") as sink:
            write(runs, sink)
    except OSError as error:
        raise AgentError(f"Cannot write {output}: {error.strerror}.") from error
