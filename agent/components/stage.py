"""The base of our components in Rasa's NLU pipeline."""

from abc import abstractmethod
from typing import Any, List  # noqa: UP035

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.training_data.message import Message

from agent.components.handoff import FAILURE, failure_from
from agent.errors import AgentError
from agent.outcome import Failure


class Stage(GraphComponent):
    """Adds one result to each message, unless an earlier stage failed."""

    def __init__(self, config: dict[str, Any], storage: ModelStorage, resource: Resource) -> None:
        self._config = config
        self._storage = storage
        self._resource = resource
        self._bugs: dict[type, Failure] = {}

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> "Stage":
        return cls(config, model_storage, resource)

    # Rasa checks these annotations against its own, which are `typing.List`.
    def process(self, messages: List[Message], tracker: DialogueStateTracker) -> List[Message]:  # noqa: UP006
        for message in messages:
            if FAILURE.get(message.data) is None:
                try:
                    self.annotate(message, tracker)
                except Exception as error:  # noqa: BLE001
                    FAILURE.put(message, self._failure(error))
        return messages

    def _failure(self, error: Exception) -> Failure:
        """A bug that every turn meets is logged in the first."""
        if isinstance(error, AgentError):
            return failure_from(error)
        if type(error) not in self._bugs:
            self._bugs[type(error)] = failure_from(error)
        return self._bugs[type(error)]

    @abstractmethod
    def annotate(self, message: Message, tracker: DialogueStateTracker) -> None:
        """Puts this stage's result on the message."""
