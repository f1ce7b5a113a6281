"""Turns the policy's outcome into Rasa's outgoing message."""

from typing import Any

from rasa.core.channels import CollectingOutputChannel
from rasa.core.nlg import TemplatedNaturalLanguageGenerator
from rasa.shared.core.domain import Domain
from rasa.shared.core.trackers import DialogueStateTracker

from agent.components.handoff import OUTCOME_SLOT
from agent.outcome import Failure, Outcome

_OWN_CHANNEL = "heedful"


class OutcomeChannel(CollectingOutputChannel):
    """Hands the outcome, as it is, to a caller in this process."""

    @classmethod
    def name(cls) -> str:
        return _OWN_CHANNEL

    @property
    def outcome(self) -> Outcome | None:
        return self.messages[0]["custom"][OUTCOME_SLOT].value if self.messages else None


class ReplyGenerator(TemplatedNaturalLanguageGenerator):
    """No template is involved, so that people's words stay text."""

    def __init__(self, endpoint_config: object, domain: Domain) -> None:
        super().__init__(domain.responses)

    async def generate(
        self, utter_action: str, tracker: DialogueStateTracker, output_channel: str, **kwargs: Any
    ) -> dict[str, Any]:
        held = tracker.get_slot(OUTCOME_SLOT)
        if output_channel == _OWN_CHANNEL:
            return {"custom": {OUTCOME_SLOT: held}}
        refusal: Failure = held.value  # as every other channel gets
        return {"text": refusal.cause}
