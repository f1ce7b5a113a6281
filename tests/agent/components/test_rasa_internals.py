"""The private attributes of Rasa's that we read. If a test here fails, an upgrade has moved one."""

import pytest
from rasa.core.channels import UserMessage
from rasa.engine.graph import ExecutionContext, GraphNode, GraphSchema, SchemaNode
from rasa.engine.runner.dask import DaskGraphRunner
from rasa.engine.storage.local_model_storage import LocalModelStorage
from rasa.engine.storage.resource import Resource
from rasa.graph_components.converters.nlu_message_converter import NLUMessageConverter
from rasa.shared.core.domain import Domain

from agent.components import DialogPolicy
from agent.models.graph import OrderedRunner


@pytest.fixture
def storage(tmp_path):
    return LocalModelStorage(tmp_path)


def test_the_ordered_runner_finds_the_nodes_that_rasas_runner_loaded(storage):
    node = SchemaNode(
        {"messages": "said"}, NLUMessageConverter, "load", "convert_user_message", {}, eager=True
    )
    schema = GraphSchema({"convert": node})
    runner = DaskGraphRunner.create(schema, storage, ExecutionContext(schema))
    assert isinstance(runner._instantiated_nodes["convert"], GraphNode)

    inputs = {"said": [UserMessage("one oh five")]}
    (message,) = OrderedRunner(schema, runner).run(inputs, ["convert"])["convert"]
    assert message.get("text") == "one oh five"


def test_a_policy_has_what_our_policies_inherit(storage):
    resource, domain = Resource("policy"), Domain.empty()
    policy = DialogPolicy({"priority": 3}, storage, resource, ExecutionContext(GraphSchema({})))
    assert policy._model_storage is storage
    assert policy._resource is resource

    scores = policy._default_predictions(domain)
    assert scores == [0.0] * domain.num_actions
    prediction = policy._prediction(scores, optional_events=["an event"])
    assert (prediction.policy_priority, prediction.optional_events) == (3, ["an event"])
