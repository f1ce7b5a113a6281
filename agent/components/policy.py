"""Rasa's view of the dialog policy: reply once to each message, then listen."""

from contextlib import suppress
from typing import Any, Dict, List, Optional  # noqa: UP035

from rasa.core.policies.policy import Policy, PolicyPrediction, confidence_scores_for
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.shared.core.constants import ACTION_LISTEN_NAME
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ConversationPaused, SlotSet, UserUttered
from rasa.shared.core.generator import TrackerWithCachedStates
from rasa.shared.core.trackers import DialogueStateTracker

from agent.components import door, handoff
from agent.components.trackers import FORGETFUL
from agent.errors import AgentError
from agent.outcome import Failure, Outcome, Response
from agent.site.current import current_site
from agent.store.commit import ConflictError
from agent.store.people import GUEST
from agent.turn import stages
from agent.turn.danger import may_be_danger, unsaved_alarm
from policies.tasks.attention import AskDanger


@DefaultV1Recipe.register(
    DefaultV1Recipe.ComponentType.POLICY_WITHOUT_END_TO_END_SUPPORT, is_trainable=False
)
class DialogPolicy(Policy):
    @staticmethod
    def get_default_config() -> dict[str, Any]:
        return {"priority": 1}  # Rasa insists on one

    def train(
        self,
        training_trackers: List[TrackerWithCachedStates],  # noqa: UP006
        domain: Domain,
        **kwargs: Any,
    ) -> Resource:
        """There is nothing to learn, so editing a checklist needs no retraining."""
        with self._model_storage.write_to(self._resource):
            return self._resource

    def predict_action_probabilities(
        self,
        tracker: DialogueStateTracker,
        domain: Domain,
        rule_only_data: Optional[Dict[str, Any]] = None,  # noqa: UP006, UP045
        **kwargs: Any,
    ) -> PolicyPrediction:
        if tracker.latest_action_name != ACTION_LISTEN_NAME:
            return self._prediction(confidence_scores_for(ACTION_LISTEN_NAME, 1.0, domain))
        message = tracker.latest_message
        is_own = door.is_own(message.metadata)
        outcome = _outcome(message) if is_own else door.refusal_of(message.text or "")
        if is_own and isinstance(outcome, Failure) and not outcome.retry:
            outcome = _alarm(message, outcome) or outcome
        events = [SlotSet(handoff.OUTCOME_SLOT, handoff.Held(outcome))]
        # Only the shell's speaker needs to be remembered: our channels name theirs every time.
        if isinstance(outcome, Response) and outcome.saved and "joining" not in message.metadata:
            events.append(SlotSet(handoff.SPEAKER_SLOT, outcome.user))
        if tracker.sender_source == FORGETFUL:
            events.append(ConversationPaused())  # spares a second run of the graph, just to listen
        scores = confidence_scores_for(handoff.REPLY_ACTION, 1.0, domain)
        return self._prediction(scores, optional_events=events)


def _outcome(message: UserUttered) -> Outcome:
    data = message.parse_data
    try:
        if failure := handoff.FAILURE.get(data):
            return failure
        context, understood = handoff.CONTEXT.get(data), handoff.UNDERSTOOD.get(data)
        if context is None or understood is None:
            raise AgentError("config.yml must have agent.components.Understanding in its pipeline.")
        nuf, profile = handoff.NUF.get(data), handoff.PROFILE.get(data) or context.person.profile
        return stages.respond(context, understood, nuf, profile, message.message_id)
    except ConflictError:
        return Failure("You're talking to me somewhere else too.", retry=True)
    except Exception as error:  # noqa: BLE001
        return handoff.failure_from(error)


def _alarm(message: UserUttered, failure: Failure) -> Response | None:
    """The emergency message, if the turn that has failed may have been a cry for help."""
    data, sent = message.parse_data, message.metadata
    person, utterance = handoff.PERSON.get(data), handoff.UTTERANCE.get(data)
    text = utterance.text if utterance else message.text or ""
    if understood := handoff.UNDERSTOOD.get(data):
        alarming = understood.meaning.turning in ("emergency", "possible_danger")
    else:
        phrases: tuple[str, ...] = ()
        with suppress(Exception):  # the database may be what has failed
            version = person.run.version if person and person.run else sent["version"]
            phrases = current_site().catalog.task(version).emergency_phrases
        alarming = may_be_danger(text, phrases)
    if not alarming:
        return None
    if person and isinstance(asked := person.dialog.question, AskDanger):
        text = f"{asked.words} / {text}"
    name = person.name if person else str(sent.get("user") or GUEST)
    return unsaved_alarm(text, name, failure.cause, person.revision if person else 0)
