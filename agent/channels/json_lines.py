"""`heedful chat --json`: one JSON object a line in, and exactly one a line out."""

from collections.abc import Iterator
from datetime import datetime
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, BinaryIO

import msgspec
from dateutil.parser import isoparse
from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from agent.catalog import Task
from agent.channels.expectation import expectation_for
from agent.conversation import Conversation
from agent.errors import AgentError
from agent.outcome import Response
from agent.runtime import Runtime
from agent.store.people import key_of
from agent.understanding import LONGEST_UTTERANCE
from voice.errors import VoiceError

if TYPE_CHECKING:
    from voice.ears import Ears

_LONGEST_LINE = 64_000  # bytes: the longest utterance, with every character escaped
_LONGEST_UTTERANCE_S = 120
_YEARS = range(1970, 3000)


class _Line(Struct):
    text: str | None = None
    audio: str | None = None
    user: str | None = None
    delay: float | None = None  # below zero, they spoke over the prompt
    duration: Annotated[float, Meta(ge=0)] | None = None
    pause: Annotated[float, Meta(ge=0)] | None = None
    confidence: Annotated[float, Meta(ge=0, le=1)] | None = None
    at: str | None = None

    def __post_init__(self) -> None:
        if (self.text is None) == (self.audio is None):
            raise ValueError("Give either `text` or `audio`")
        if len(self.text or "") > LONGEST_UTTERANCE:
            raise ValueError(f"`text` is over the limit of {LONGEST_UTTERANCE:,} characters")
        if (self.duration or 0) > _LONGEST_UTTERANCE_S:
            raise ValueError(f"`duration` is over the limit of {_LONGEST_UTTERANCE_S} seconds")


class JsonChat:
    """Serves any number of people, each in a conversation of their own."""

    def __init__(self, runtime: Runtime, default_user: str, domain: Task | None) -> None:
        self._runtime = runtime
        self._default_user = default_user
        self._domain = domain
        self._conversations: dict[str, Conversation] = {}

    def serve(self, source: BinaryIO, sink: BinaryIO) -> None:
        for line in _lines(source):
            sink.write(msgspec.json.encode(self.answer(line)) + b"\n")
            sink.flush()

    def answer(self, line: bytes) -> dict[str, object]:
        try:
            return self._turn(_parse(line))
        except (AgentError, VoiceError) as error:
            return {"error": str(error)}

    def _turn(self, line: _Line) -> dict[str, object]:
        at = _moment(line.at) if line.at is not None else None
        user = self._default_user if line.user is None else line.user
        if key_of(user) not in self._conversations:
            self._conversations[key_of(user)] = Conversation(self._runtime, user, self._domain)
        conversation = self._conversations[key_of(user)]
        if line.audio is not None:
            heard = self._ears.hear_file(line.audio, expectation_for(conversation))
            line = _Line(
                heard.text,
                delay=line.delay,
                duration=heard.duration_s if line.duration is None else line.duration,
                pause=heard.pause_s,
                confidence=min(heard.confidence, 1 if line.confidence is None else line.confidence),
            )
        outcome = conversation.say(
            line.text or "",
            confidence=line.confidence,
            delay=line.delay,
            duration=line.duration,
            pause=line.pause,
            at=at,
        )
        if isinstance(outcome, Response):
            return asdict(outcome.reply) | {"user": outcome.user}
        last = conversation.last_reply
        unchanged = asdict(replace(last, text=outcome.text, nuf=None)) if last else {}
        return unchanged | {"error": outcome.text}

    @cached_property
    def _ears(self) -> "Ears":
        from agent.speech_models import whisper
        from voice.ears import Ears

        return Ears(whisper())


def _lines(source: BinaryIO) -> Iterator[bytes]:
    """Of a line that is too long, only enough to tell is kept."""
    while line := source.readline(_LONGEST_LINE + 1):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = source.readline(_LONGEST_LINE)
        yield line


def _parse(line: bytes) -> _Line:
    if len(line) > _LONGEST_LINE:
        raise AgentError(
            f"The line is too long. The limit is {LONGEST_UTTERANCE:,} characters of text."
        )
    try:
        return msgspec.json.decode(line.decode("utf-8-sig"), type=_Line)
    except msgspec.ValidationError as error:
        raise AgentError(f"{error}.") from error
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise AgentError('The line is not JSON. Send an object such as {"text": "105"}.') from error


def _moment(text: str) -> datetime:
    try:
        at: datetime = isoparse(text)
        if at.tzinfo is not None and at.year in _YEARS:
            return at
    except (ValueError, OverflowError):
        pass
    raise AgentError("`at` must be ISO 8601 with an offset, such as 2030-01-31T08:00:00+01:00.")
