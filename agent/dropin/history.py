"""Reads a tracker's raw events, which include what a fallback or a repair has reverted."""

from collections.abc import Iterator

from msgspec import Struct
from rasa.shared.core.events import (
    ActionExecuted,
    BotUttered,
    Event,
    SessionStarted,
    SlotSet,
    UserUttered,
)
from rasa.shared.core.trackers import DialogueStateTracker

from agent.dropin import names

POLICY_NAME = "Companion"


class Turn(Struct, frozen=True):
    heard: str
    events: tuple[Event, ...]  # since the message
    id: str = ""  # in our log; empty if the layer did not take the turn
    request: str = ""  # the command that needs a repair, if any

    @property
    def messages(self) -> list[BotUttered]:
        return [event for event in self.events if isinstance(event, BotUttered)]

    @property
    def said(self) -> str:
        return " ".join(message.text for message in self.messages if message.text)

    @property
    def actions(self) -> list[ActionExecuted]:
        return [event for event in self.events if isinstance(event, ActionExecuted)]

    @property
    def is_repair(self) -> bool:
        return any(action.policy == POLICY_NAME for action in self.actions[:1])


def turns(tracker: DialogueStateTracker) -> Iterator[Turn]:
    """Yields this session's turns, latest first. The last holds what the bot said unprompted."""
    since: list[Event] = []
    events = reversed(tracker.events)
    for event in events:
        if isinstance(event, SessionStarted):
            break
        if not isinstance(event, UserUttered):
            since.append(event)
            continue
        before = next(events, None)
        ours = before.value if isinstance(before, SlotSet) and before.key == names.TURN else None
        yield Turn(event.text or "", tuple(reversed(since)), **(ours or {}))
        since = [before] if before else []
    yield Turn("", tuple(reversed(since)))


def session_of(tracker: DialogueStateTracker) -> str:
    """Tells this session from the same sender's others."""
    starts = (event for event in reversed(tracker.events) if isinstance(event, SessionStarted))
    return f"{next(starts, tracker.events[0]).timestamp:.3f}"


def slot_asked(tracker: DialogueStateTracker) -> str | None:
    """The slot that the active form is waiting for."""
    asking = tracker.active_loop_name and "requested_slot" in tracker.slots
    slot: str | None = tracker.get_slot("requested_slot") if asking else None
    return slot
