"""The command that writes the supervisor's report."""

import typer

app = typer.Typer()
