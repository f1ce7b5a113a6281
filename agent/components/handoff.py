"""What the components pass to each other within one turn.

Each puts its result into Rasa's parse data as JSON text, which Rasa can copy and log for free.
"""

import logging
import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Generic, TypeVar

import msgspec
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.training_data.message import Message

from agent.errors import AgentError
from agent.outcome import Envelope, Failure
from agent.site import current_site
from agent.store.people import GUEST, Person, load_person
from agent.understanding import Understood
from policies.turn import Utterance
from user_models.nuf.score import Nuf
from user_models.profile import Profile

_log = logging.getLogger(__name__)
_T = TypeVar("_T")

SPEAKER_SLOT = "speaker"  # unset until a sender's first turn
OUTCOME_SLOT = "outcome"
REPLY_ACTION = "utter_reply"
_MADE_UP_SENDER = re.compile(r"[0-9a-f]{32}|default|\s*")  # Rasa's, when it is given none


@dataclass(frozen=True)
class _Result(Generic[_T]):
    key: str
    kind: type[_T]

    def put(self, message: Message, value: _T) -> None:
        message.set(self.key, msgspec.json.encode(value).decode(), add_to_output=True)

    def get(self, data: Mapping[str, Any]) -> _T | None:
        return msgspec.json.decode(data[self.key], type=self.kind) if self.key in data else None


UNDERSTOOD = _Result("understood", Understood)
NUF = _Result("nuf", Nuf)
PROFILE = _Result("profile", Profile)
FAILURE = _Result("failure", Failure)


def envelope_of(message: Message) -> Envelope:
    return msgspec.convert(message.get("metadata") or {}, Envelope)


def utterance_of(message: Message) -> Utterance:
    sent = envelope_of(message)
    at = sent.at or datetime.now().astimezone()
    return Utterance(message.get("text") or "", at, sent.confidence, sent.delay, sent.duration)


def person_of(message: Message, tracker: DialogueStateTracker) -> Person:
    """Loaded once a turn, by whichever component comes first."""
    if message.get("person") is None:
        sender = GUEST if _MADE_UP_SENDER.fullmatch(tracker.sender_id) else tracker.sender_id
        speaker = tracker.get_slot(SPEAKER_SLOT) if SPEAKER_SLOT in tracker.slots else None
        name = speaker or envelope_of(message).user or sender
        message.set("person", load_person(current_site().database, name))
    person: Person = message.get("person")
    return person


def failure_from(error: Exception) -> Failure:
    """An exception that reached Rasa would hang its shell, so every component ends in this."""
    if isinstance(error, AgentError):
        return Failure(str(error))
    _log.error("A turn failed", exc_info=error)
    return Failure("Sorry, something went wrong on my side.")
