"""What a channel sends to the agent beside the text, and what it gets back."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct

from policies.turn import Identity, Reply


class Envelope(Struct, frozen=True, omit_defaults=True):
    """A Rasa message's metadata."""

    user: str | None = None  # by default, the sender
    version: str | None = None  # of the domain that the channel was opened on
    at: Annotated[datetime, Meta(tz=True)] | None = None
    confidence: float | None = None
    delay: float | None = None
    duration: float | None = None
    pause: float | None = None
    unheard: str = ""
    continues: bool = False
    identity: Identity = "named"
    joining: bool | None = None  # it is their first line here; None leaves that to Rasa's tracker
    revision: int | None = None  # the turn is refused unless the person is still at this one


class Response(Struct, frozen=True):
    """A turn that was committed, or else the emergency message."""

    reply: Reply
    user: str  # who the speaker is taken to be, from now on
    revision: int = 0  # theirs, after this turn
    saved: bool = True  # if not, the dialog stands where it stood

    @property
    def text(self) -> str:
        return self.reply.text


class Failure(Struct, frozen=True):
    """A turn that changed nothing."""

    cause: str
    retry: bool = False  # it lost a race with another turn, and can be sent again
    stale: bool = False  # it is out of step with the dialog, and must not be sent again

    @property
    def text(self) -> str:
        return f"{self.cause} What you just said was not saved, so please say it again."


Outcome = Response | Failure
