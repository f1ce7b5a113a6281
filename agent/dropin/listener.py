"""Reads another bot's message and tracker into what `NufScorer` and `UserModel` work from."""

import json
import time
from collections import defaultdict
from contextlib import suppress
from datetime import datetime
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace
from rasa.engine.graph import ExecutionContext
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from agent.components import handoff
from agent.components.stage import Stage
from agent.dropin import history, names
from agent.dropin.evidence import Seen, evidence_of
from agent.dropin.outage import OUTAGE
from agent.dropin.requests import command_classifier, requests_in
from agent.errors import AgentError
from agent.outcome import Failure
from agent.site.current import current_site
from agent.store.senders import Sender, load_sender
from agent.turn.understanding import Understood
from domains.meaning import Meaning
from policies.state import Dialog
from user_models.evidence import Topic

ARRIVAL = "heedful_arrival"
IDLE = Failure("")  # the layer skips this message, with no new error to log
_FILE = "requests.json"


class Arrival(Struct):
    """What `Slots` needs, beside the other components' results."""

    at_s: float
    seen: Seen | None = None
    sender: Sender | None = None
    bot_handles_it: bool = False  # one of its own intents is for this request


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True)
class Listener(Stage):
    _requests_by_intent: dict[str, list[str]]

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        return {"jargon": []}

    def train(self, training_data: TrainingData) -> Resource:
        """Notes which of the bot's intents have examples such as "say that again"."""
        found: dict[str, set[str]] = defaultdict(set)
        for example in training_data.intent_examples:
            requests = requests_in(example.get("text"))
            if requests.alone:
                found[example.get("intent")].update(command.value for command in requests.commands)
        with self._storage.write_to(self._resource) as folder:
            (folder / _FILE).write_text(json.dumps(found, default=sorted))
        return self._resource

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> "Listener":
        component = cls(config, model_storage, resource)
        with model_storage.read_from(resource) as folder:
            component._requests_by_intent = json.loads((folder / _FILE).read_text())
        with suppress(Exception):  # the first message tries again, and reports it
            command_classifier()
        return component

    def annotate(self, message: Message, tracker: DialogueStateTracker) -> None:
        arrival = Arrival(time.perf_counter())
        message.set(ARRIVAL, arrival)
        # `rasa test` and /model/parse bring a tracker with no domain, and are no conversation.
        if not tracker.events or tracker.is_paused() or OUTAGE.is_resting:
            handoff.FAILURE.put(message, IDLE)
            return
        if names.TURN not in tracker.slots:
            raise AgentError(
                "Add agent.dropin.Importer to config.yml's importers, and train again."
            )
        last = next(history.turns(tracker))
        seen = arrival.seen = _seen(message, tracker, last)
        handled = self._requests_by_intent.get(_intent(message), ())
        arrival.bot_handles_it = any(command.value in handled for command in seen.requests.commands)
        evidence = evidence_of(seen, self._jargon())
        first = not last.said or seen.utterance.text.startswith("/")  # a payload is no opinion
        handoff.UNDERSTOOD.put(message, Understood(seen.utterance, Meaning(), evidence, first))
        # By the sender alone: the bot's own slots and metadata may use our names for other things.
        session = history.session_of(tracker)
        arrival.sender = load_sender(current_site().database, str(tracker.sender_id), session)
        dialog = Dialog(heard=last.heard, said=last.said)
        handoff.PERSON.put(message, replace(arrival.sender.person, dialog=dialog))

    def _jargon(self) -> list[str]:
        try:
            return msgspec.convert(self._config["jargon"], list[str])
        except msgspec.ValidationError as error:
            raise AgentError("In config.yml, jargon must be a list of terms.") from error


def _seen(message: Message, tracker: DialogueStateTracker, last: history.Turn) -> Seen:
    text, metadata = message.get("text") or "", message.get("metadata")
    ours = metadata.get("heedful") if isinstance(metadata, dict) else None
    try:
        utterance = handoff.utterance_of(Message({"text": text, "metadata": ours}))
    except msgspec.ValidationError as error:
        raise AgentError(f"A message's metadata.heedful is unusable: {error}.") from error
    asked = history.slot_asked(tracker)
    return Seen(
        replace(utterance, at=datetime.now().astimezone()),  # a sender does not set the clock
        requests_in(text, last.said, command_classifier()),
        Topic(tracker.assistant_id or "the bot", asked),
        prompt=last.said,
        after_repair=last.is_repair,
        answers=asked in tracker.slots and _fills(message, tracker.slots[asked].mappings),
        fell_back=_intent(message) == "nlu_fallback" and not text.startswith("/"),
    )


def _intent(message: Message) -> str:
    return str((message.get("intent") or {}).get("name"))


def _fills(message: Message, mappings: list[dict[str, Any]]) -> bool:
    """Predicts whether the message fills the slot, since Rasa does so only after the pipeline."""
    entities = {entity.get("entity") for entity in message.get("entities") or ()}

    def fits(mapping: dict[str, Any]) -> bool:
        wanted, barred = (_listed(mapping.get(key)) for key in ("intent", "not_intent"))
        if _intent(message) in barred or (wanted and _intent(message) not in wanted):
            return False
        return mapping["type"] in ("from_text", "from_intent") or mapping.get("entity") in entities

    return any(map(fits, mappings))


def _listed(intents: str | list[str] | None) -> list[str]:
    return [intents] if isinstance(intents, str) else intents or []
