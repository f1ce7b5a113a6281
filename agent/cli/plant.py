"""The supervisor's commands: findings, what is due, the audit and backups."""

import typer

app = typer.Typer()
