"""A conversation, for other people's programs."""

from datetime import datetime
from functools import cache
from os import PathLike, fspath
from pathlib import Path

from agent.channels import conversation
from agent.errors import AgentError
from agent.outcome import Failure
from agent.runtime import Runtime
from agent.site import settings
from agent.site.current import current_site
from policies.turn import Reply


class Conversation:
    """One person's talk with the agent, at the site that HEEDFUL_HOME names.

    `domain` is a name, a checklist file or a GTFS zip; one that is unusable raises DomainError.
    The first conversation in a process loads Rasa, which takes some seconds.
    """

    def __init__(self, domain: str | PathLike[str] | None = None, *, user: str = "guest") -> None:
        task = None if domain is None else current_site().catalog.choose(fspath(domain))
        self._inner = conversation.Conversation(_runtime(settings.config_file()), user, task)

    def say(
        self,
        text: str,
        *,
        confidence: float | None = None,
        delay: float | None = None,
        at: datetime | None = None,
    ) -> Reply:
        """Takes one turn, as a line of `heedful chat --json` does. The first only opens the talk.

        It is saved by the time that this returns. If it cannot be, AgentError says why, unless
        the words may mean danger: then the reply is the emergency message.
        """
        if at is not None and at.tzinfo is None:
            raise AgentError("`at` needs a time zone.")
        if confidence is not None and not 0 <= confidence <= 1:
            raise AgentError("`confidence` must be from 0 to 1.")
        outcome = self._inner.say(text, confidence=confidence, delay=delay, at=at)
        if isinstance(outcome, Failure):
            raise AgentError(outcome.cause)
        return outcome.reply


@cache
def _runtime(_config: Path) -> Runtime:
    return Runtime()
