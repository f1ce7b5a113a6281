"""Turns the policy's outcome into Rasa's outgoing message."""

from typing import Any

import msgspec
from rasa.core.nlg import TemplatedNaturalLanguageGenerator
from rasa.shared.core.domain import Domain
from rasa.shared.core.trackers import DialogueStateTracker

from agent.components.handoff import OUTCOME_SLOT
from agent.outcome import Outcome

_SHELL_CHANNEL = "queue"  # it would print `custom` as a second message


class ReplyGenerator(TemplatedNaturalLanguageGenerator):
    """No template is involved, so that people's words stay text."""

    def __init__(self, endpoint_config: object, domain: Domain) -> None:
        super().__init__(domain.responses)

    async def generate(
        self, utter_action: str, tracker: DialogueStateTracker, output_channel: str, **kwargs: Any
    ) -> dict[str, Any]:
        encoded = tracker.get_slot(OUTCOME_SLOT)
        outcome: Outcome = msgspec.json.decode(encoded, type=Outcome)
        if output_channel == _SHELL_CHANNEL:
            return {"text": outcome.text}
        return {"text": outcome.text, "custom": {OUTCOME_SLOT: encoded}}
