"""One person's end of a channel."""

import uuid
from datetime import datetime

from msgspec.structs import replace

from agent.errors import AgentError
from agent.outcome import Envelope, Outcome, Response
from agent.runtime import Runtime
from agent.understanding import Understood
from domains.domain import Domain
from policies.turn import Identity, Reply

_LONGEST_NAME = 100


class Conversation:
    """Its first turn opens or resumes `domain`, and stores nothing."""

    def __init__(
        self,
        runtime: Runtime,
        user: str,
        domain: Domain | None = None,
        identity: Identity = "named",
    ) -> None:
        if not user.strip() or len(user) > _LONGEST_NAME or not user.isprintable():
            raise AgentError(f"A user's name needs 1 to {_LONGEST_NAME} printable characters.")
        self.user = user
        self.last_reply: Reply | None = None
        self._runtime = runtime
        self._sender = uuid.uuid4().hex
        self._envelope = Envelope(user, domain.version if domain else None, identity=identity)

    def open(self) -> Response:
        """Takes the first turn, for channels where the agent speaks first."""
        outcome = self.say("")
        if not isinstance(outcome, Response):
            raise AgentError(outcome.cause)
        return outcome

    def say(
        self,
        text: str,
        *,
        confidence: float | None = None,
        delay: float | None = None,
        duration: float | None = None,
        pause: float | None = None,
        at: datetime | None = None,
        unheard: str = "",
        continues: bool = False,
    ) -> Outcome:
        sent = replace(
            self._envelope,
            confidence=confidence,
            delay=delay,
            duration=duration,
            pause=pause,
            at=at,
            unheard=unheard,
            continues=continues,
        )
        outcome = self._runtime.send(self._sender, text, sent)
        if isinstance(outcome, Response):
            self.user, self.last_reply = outcome.user, outcome.reply
        return outcome

    def understand(self, text: str) -> Understood | None:
        """What `say` would make of the text. It changes nothing."""
        return self._runtime.parse(self._sender, text, self._envelope)
