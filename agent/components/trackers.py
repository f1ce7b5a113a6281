"""A tracker store that remembers only who is speaking in Rasa's shell."""

from collections.abc import Iterable
from typing import Any

from rasa.core.tracker_store import TrackerStore
from rasa.shared.core.constants import ACTION_LISTEN_NAME
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActionExecuted, SlotSet
from rasa.shared.core.trackers import DialogueStateTracker

from agent.components.handoff import SPEAKER_SLOT

FORGETFUL = "heedful"  # marks a tracker whose events will not outlive the turn


class SpeakerTrackerStore(TrackerStore):
    """Our database holds the dialog. A tracker that kept its events would slow every turn."""

    def __init__(self, domain: Domain | None, **kwargs: Any) -> None:
        super().__init__(domain)
        self._speakers: dict[str, str] = {}

    async def save(self, tracker: DialogueStateTracker) -> None:
        if speaker := tracker.get_slot(SPEAKER_SLOT):
            self._speakers[tracker.sender_id] = speaker

    async def retrieve(self, sender_id: str) -> DialogueStateTracker:
        tracker = self.init_tracker(sender_id)
        tracker.sender_source = FORGETFUL
        tracker.update(SlotSet(SPEAKER_SLOT, self._speakers.get(sender_id)))
        tracker.update(ActionExecuted(ACTION_LISTEN_NAME))
        return tracker

    async def keys(self) -> Iterable[str]:
        return self._speakers.keys()
