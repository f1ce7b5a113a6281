"""The commands for the server and its accounts."""

import typer

app = typer.Typer()
