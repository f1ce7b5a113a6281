"""The command that checks the audio devices."""

import typer

app = typer.Typer()
