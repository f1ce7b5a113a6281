"""Adds the layer's slots to a bot's domain, beside the importer that reads the bot's own files."""

# mypy: allow-subclassing-any

from copy import deepcopy
from typing import Any

from rasa.shared.core.domain import Domain
from rasa.shared.core.events import SlotSet
from rasa.shared.core.training_data.structures import StoryGraph
from rasa.shared.importers.importer import TrainingDataImporter
from rasa.shared.importers.rasa import RasaFileImporter
from rasa.shared.nlu.training_data.training_data import TrainingData

from agent.dropin import names


class Importer(TrainingDataImporter):
    def __init__(
        self,
        config_file: str | None = None,
        domain_path: str | None = None,
        training_data_paths: list[str] | str | None = None,
    ) -> None:
        self._config_file = config_file
        self._files = RasaFileImporter(config_file, domain_path, training_data_paths)

    def get_domain(self) -> Domain:
        """A slot that no rule or story names is hidden from the policies, so it changes nothing."""
        steps = self._files.get_stories().story_steps
        named = {event.key for step in steps for event in step.events if isinstance(event, SlotSet)}
        slots = deepcopy(names.SLOTS)
        for name, slot in slots.items():
            slot["influence_conversation"] = name in named and slot["type"] != "any"
            if slot["influence_conversation"]:
                # With one, Rasa would count a slot that only rules name as part of every story.
                del slot["initial_value"]
            slot["mappings"] = [{"type": "custom"}]
        responses = {names.SAY: [{"text": f"{{{names.SAYING}}}"}]}
        return Domain.from_dict({"slots": slots, "responses": responses})

    def get_stories(self, exclusion_percentage: int | None = None) -> StoryGraph:
        return StoryGraph([])

    def get_nlu_data(self, language: str = "en") -> TrainingData:
        return TrainingData()

    def get_config(self) -> dict[str, Any]:
        return {}

    def get_config_file_for_auto_config(self) -> str | None:
        return self._config_file
