import pytest
from rasa.engine.graph import ExecutionContext, GraphSchema
from rasa.engine.storage.local_model_storage import LocalModelStorage
from rasa.engine.storage.resource import Resource
from rasa.shared.core.events import ActionExecuted, SlotSet, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker

from agent.dropin import Companion, Importer, names


@pytest.mark.parametrize(("command", "answered"), [("forget_me", True), ("slower", False)])
def test_without_repair_only_forgetting_is_answered(tmp_path, command, answered):
    domain = Importer().get_domain()
    turn = SlotSet(names.TURN, {"request": command})
    events = [ActionExecuted("action_listen"), turn, UserUttered("their words")]
    tracker = DialogueStateTracker.from_events("shy", events, domain.slots)
    parts = LocalModelStorage(tmp_path), Resource("policy"), ExecutionContext(GraphSchema({}))

    policy = Companion(Companion.get_default_config(), *parts)
    scores = policy.predict_action_probabilities(tracker, domain).probabilities

    assert bool(scores[domain.index_for_action(names.SAY)]) == answered
