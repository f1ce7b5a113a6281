"""A conversation as it appears in the terminal."""

from rich.console import Console
from rich.text import Text

from agent.outcome import Outcome, Response

_console = Console(highlight=False, soft_wrap=True)
USER_PROMPT = "you:   "


def show_agent(outcome: Outcome) -> None:
    if outcome.text:
        style = "cyan" if isinstance(outcome, Response) else "red"
        _console.print(Text(f"agent: {outcome.text}", style))


def show_listening() -> None:
    _console.print(Text(USER_PROMPT), end="")


def show_heard(text: str) -> None:
    _console.print(Text(text))


def is_over(outcome: Outcome) -> bool:
    return isinstance(outcome, Response) and outcome.reply.act == "done"
