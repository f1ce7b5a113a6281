"""Turns, in the shape of Rasa's REST channel."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import asdict
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from agent.outcome import Failure, Outcome
from agent.server.context import caller_of, context_of
from agent.server.json_api import Json, RefusalError, Words, body_of
from agent.turn.understanding import LONGEST_UTTERANCE
from voice.hearing import LONGEST_UTTERANCE_S

_LONGEST_DELAY_S = 10**7  # months: it only keeps sums finite
_Seconds = Annotated[float, Meta(ge=0, le=LONGEST_UTTERANCE_S)]


class _Metadata(Struct, frozen=True):
    """The metadata that a client may send. Other keys, such as `at` or `user`, are ignored."""

    message_id: Words | int | None = None
    domain: str | None = None
    opens: bool = False
    revision: int | None = None
    confidence: Annotated[float, Meta(ge=0, le=1)] | None = None
    delay: Annotated[float, Meta(ge=-LONGEST_UTTERANCE_S, le=_LONGEST_DELAY_S)] | None = None
    duration: _Seconds | None = None
    pause: _Seconds | None = None


class _Message(Struct, frozen=True):
    message: str
    metadata: _Metadata | None = None


async def _turn(request: Request) -> Response:
    context, caller = context_of(request), await caller_of(request)
    body = await body_of(request, _Message)
    if len(body.message) > LONGEST_UTTERANCE:
        raise RefusalError(413, f"`message` is over the limit of {LONGEST_UTTERANCE:,} characters.")
    sent = body.metadata or _Metadata()

    def say() -> Outcome:
        return context.conversation(caller, sent.domain, opening=sent.opens).say(
            body.message,
            message_id=None if sent.message_id is None else str(sent.message_id),
            revision=sent.revision,
            confidence=sent.confidence,
            delay=sent.delay,
            duration=sent.duration,
            pause=sent.pause,
        )

    outcome = await context.turns.run(caller.account, say)
    if isinstance(outcome, Failure):
        if outcome.stale:
            raise RefusalError(409, outcome.text)
        raise RefusalError(503, f"{outcome.cause} Send it again, with the same message id.", 1)
    custom = asdict(outcome.reply) | {"user": outcome.user, "revision": outcome.revision}
    return Json([{"recipient_id": outcome.user, "text": outcome.text, "custom": custom}])


ROUTES = [Route("/webhooks/rest/webhook", _turn, methods=["POST"])]
