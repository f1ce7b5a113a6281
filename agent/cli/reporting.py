"""The command that writes the supervisor's report."""

import sys
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from agent.errors import AgentError

app = typer.Typer()


def _day(help_text: str) -> object:
    return typer.Option(formats=["%Y-%m-%d"], metavar="YYYY-MM-DD", help=help_text)


@app.command()
def report(
    output: Annotated[Path | None, typer.Option(help="By default, standard output.")] = None,
    since: Annotated[datetime | None, _day("The first day to cover.")] = None,
    until: Annotated[datetime | None, _day("The last day to cover.")] = None,
    checklist: Annotated[str, typer.Option(help="A title, or words of one.")] = "",
    asset: Annotated[str, typer.Option(help="One asset, by its name.")] = "",
    run: Annotated[int | None, typer.Option(help="Only the printable record of this run.")] = None,
) -> None:
    """Write the supervisor's view as one HTML page."""
    from agent.report import building
    from agent.report.pages import render
    from agent.report.scope import Scope
    from agent.site.clock import site_calendar
    from agent.store.database import Database

    scope = Scope(since and since.date(), until and until.date(), checklist.strip(), asset.strip())
    database, now = Database.of_site(), datetime.now(site_calendar().zone)
    if run is None:
        body = building.overview_for_file(scope, now)
    elif found := building.record(database, run, live=False):
        body = found
    else:
        raise AgentError(f"There is no run {run}. The report and the export give runs' numbers.")
    page = render("file", body=body, run=run).encode()
    if output is None:
        sys.stdout.buffer.write(page)
        return
    try:
        output.write_bytes(page)
    except OSError as error:
        raise AgentError(f"Cannot write {output}: {error.strerror}.") from error
