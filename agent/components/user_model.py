"""Updates what we believe about the person. The policy commits it with the rest of the turn."""

from typing import Any

from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.training_data.message import Message

from agent.components import handoff
from agent.components.stage import Stage
from agent.turn import stages
from agent.turn.understanding import Understood
from domains.meaning import Meaning
from policies.evidence import timing_of
from user_models.skill import Detail


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=False)
class UserModel(Stage):
    """After `Understanding` it uses what the dialog knows; in any other bot, the metadata alone."""

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        return {"adapt": True, "detail": "plain"}

    def annotate(self, message: Message, tracker: DialogueStateTracker) -> None:
        understood = handoff.UNDERSTOOD.get(message.data)
        if understood is None:
            utterance = handoff.utterance_of(message)
            understood = Understood(utterance, Meaning(), timing_of(utterance), first=False)
        site_detail = None if self._config["adapt"] else Detail(self._config["detail"])
        profile, nuf = handoff.person_of(message, tracker).profile, handoff.NUF.get(message.data)
        handoff.PROFILE.put(message, stages.update(profile, site_detail, understood, nuf))
