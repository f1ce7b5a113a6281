"""A conversation as it appears in the terminal."""

from typing import TYPE_CHECKING

from rich.console import Console
from rich.text import Text

from agent.channels.terminal import escaped
from agent.outcome import Outcome, Response

if TYPE_CHECKING:  # typed chat does without the audio libraries
    from voice.ports import State

_console = Console(highlight=False, soft_wrap=True)
USER_PROMPT = "you:   "


def show_agent(outcome: Outcome) -> None:
    if outcome.text:
        style = "cyan" if isinstance(outcome, Response) else "red"
        _console.print(Text(f"agent: {escaped(outcome.text)}", style))


def show_heard(text: str) -> None:
    _console.print(Text(escaped(text)))


class SpokenTurns:
    """Shows "you:" once when listening begins, and then what was heard."""

    _is_prompting = False

    def show_state(self, state: "State") -> None:
        if state in ("listening", "asleep") and not self._is_prompting:
            _console.print(Text(USER_PROMPT), end="")
            self._is_prompting = True

    def show_heard(self, text: str) -> None:
        self.show_state("listening")
        show_heard(text or "(silence)")
        self._is_prompting = False
