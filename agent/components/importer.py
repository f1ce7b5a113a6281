"""Gives `rasa train` its domain and data, so that a checkout needs only config.yml."""

from typing import Any

from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActionExecuted, UserUttered
from rasa.shared.core.training_data.structures import STORY_START, Checkpoint, StoryGraph, StoryStep
from rasa.shared.importers.rasa import RasaFileImporter
from rasa.shared.nlu.training_data.training_data import TrainingData

from agent.components.handoff import OUTCOME_SLOT, REPLY_ACTION, SPEAKER_SLOT
from domains.commands import EXAMPLES


class Importer(RasaFileImporter):
    def __init__(self, config_file: str | None = None, *_paths: Any, **_options: Any) -> None:
        super().__init__(config_file, None, [str(EXAMPLES)])
        self._examples: TrainingData = super().get_nlu_data()

    def get_nlu_data(self, language: str = "en") -> TrainingData:
        return self._examples

    def get_domain(self) -> Domain:
        slot = {"type": "any", "mappings": [{"type": "custom"}]}
        return Domain.from_dict(
            {
                "intents": sorted(self._examples.intents),
                "slots": {SPEAKER_SLOT: dict(slot), OUTCOME_SLOT: dict(slot)},
                "responses": {REPLY_ACTION: [{"text": "Worded by ReplyGenerator."}]},
                "session_config": {"session_expiration_time": 0},
            }
        )

    def get_stories(self, exclusion_percentage: int | None = None) -> StoryGraph:
        """Every intent gets a reply. With no story at all, Rasa would drop the policy."""
        return StoryGraph([_story(intent) for intent in sorted(self._examples.intents)])


def _story(intent: str) -> StoryStep:
    events = [UserUttered(intent={"name": intent}), ActionExecuted(REPLY_ACTION)]
    return StoryStep(intent, start_checkpoints=[Checkpoint(STORY_START)], events=events)
