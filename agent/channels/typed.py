"""`heedful chat`."""

import readline  # noqa: F401  # gives `input` its arrow keys
import sys

from agent.channels.conversation import Conversation
from agent.channels.transcript import USER_PROMPT, show_agent, show_heard
from agent.outcome import Outcome, Response


def chat(conversation: Conversation, shared: bool) -> None:
    """Chats until the conversation is over. A shared terminal then waits for the next person."""
    sys.stdin.reconfigure(errors="replace")  # type: ignore[union-attr]
    outcome: Outcome = conversation.open()
    show_agent(outcome)
    while shared or not (isinstance(outcome, Response) and outcome.reply.act == "done"):
        outcome = conversation.say(_read())
        show_agent(outcome)


def _read() -> str:
    if sys.stdin.isatty():
        return input(USER_PROMPT)
    text = input()
    show_heard(USER_PROMPT + text)
    return text
