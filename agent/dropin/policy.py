"""A policy beside the bot's own. It logs their replies, and predicts only to make a repair."""

# mypy: allow-subclassing-any

import time
from typing import Any, Dict, List, Optional  # noqa: UP035

from rasa.core.policies.policy import Policy, PolicyPrediction, confidence_scores_for
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.shared.core.constants import ACTION_LISTEN_NAME
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import (
    ActionExecuted,
    ActionReverted,
    BotUttered,
    Event,
    SlotSet,
    UserUtteranceReverted,
)
from rasa.shared.core.generator import TrackerWithCachedStates
from rasa.shared.core.trackers import DialogueStateTracker

from agent.dropin import history, log, names
from agent.dropin.outage import OUTAGE
from agent.dropin.repair import Line, lines_for
from agent.dropin.requests import WORDS
from agent.errors import AgentError
from agent.site.current import current_site
from domains.meaning import Command

_ABOVE_RULES = 7


@DefaultV1Recipe.register(
    DefaultV1Recipe.ComponentType.POLICY_WITHOUT_END_TO_END_SUPPORT, is_trainable=False
)
class Companion(Policy):
    """Makes a repair, and reverts both its message and its own actions from the tracker.

    So the bot's policies never see it: a form, a rule or a story goes on from where it was.
    """

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        return {"priority": _ABOVE_RULES, "repair": False, "say": {}}

    def train(
        self,
        training_trackers: List[TrackerWithCachedStates],  # noqa: UP006
        domain: Domain,
        **kwargs: Any,
    ) -> Resource:
        say = self.config["say"]
        if not isinstance(say, dict) or not all(
            key in WORDS["say"] and isinstance(text, str) for key, text in say.items()
        ):
            raise AgentError(
                f"In config.yml, `say` takes a text for any of: {', '.join(WORDS['say'])}."
            )
        with self._model_storage.write_to(self._resource):
            return self._resource

    def predict_action_probabilities(
        self,
        tracker: DialogueStateTracker,
        domain: Domain,
        rule_only_data: Optional[Dict[str, Any]] = None,  # noqa: UP006, UP045
        **kwargs: Any,
    ) -> PolicyPrediction:
        prediction, began_s = None, time.perf_counter()
        try:
            turn = next(history.turns(tracker))
            # A bot that was trained without our response has no way to answer.
            wanted = self.config["repair"] or turn.request == Command.FORGET_ME.value
            if turn.request and wanted and names.SAY in domain.responses:
                prediction = self._repair(turn, tracker, domain)
            if turn.id and _has_just_spoken(turn) and not OUTAGE.is_resting:
                asked = history.slot_asked(tracker)
                log.add_reply(current_site().database, turn.id, turn.said, asked)
        except AgentError as error:
            OUTAGE.failed(str(error), time.perf_counter() - began_s)
        except Exception as error:  # noqa: BLE001
            OUTAGE.failed(f"This is a bug: {type(error).__name__}.", 0, error)
        # With the lowest priority, it does not even break a tie.
        return prediction or PolicyPrediction(
            self._default_predictions(domain), history.POLICY_NAME, 0
        )

    def _repair(
        self, turn: history.Turn, tracker: DialogueStateTracker, domain: Domain
    ) -> PolicyPrediction | None:
        done = turn.actions
        if done and (not turn.is_repair or done[-1].action_name == ACTION_LISTEN_NAME):
            return None
        say = WORDS["say"] | self.config["say"]
        lines = lines_for(Command(turn.request), say, tracker, domain)
        if not (lines or done):
            return None
        events: list[Event] = [ActionReverted()] if done else _without_the_message(tracker)
        line = lines[len(done)] if len(done) < len(lines) else Line(ACTION_LISTEN_NAME)
        return PolicyPrediction(
            confidence_scores_for(line.response, 1.0, domain),
            history.POLICY_NAME,
            self.priority,
            optional_events=[*events, SlotSet(names.SAYING, line.text)],
            is_no_user_prediction=True,  # or an active form would win
            hide_rule_turn=_listen_was_hidden(tracker),
        )


def _without_the_message(tracker: DialogueStateTracker) -> list[Event]:
    """Events that revert the user's message, and then restore our own slots."""
    return [UserUtteranceReverted(), *(SlotSet(n, tracker.get_slot(n)) for n in names.SLOTS)]


def _listen_was_hidden(tracker: DialogueStateTracker) -> bool:
    """Whether the last `action_listen` was hidden from story policies, as ours must be."""
    actions = (event for event in reversed(tracker.events) if isinstance(event, ActionExecuted))
    return next((a.hide_rule_turn for a in actions if a.action_name == ACTION_LISTEN_NAME), False)


def _has_just_spoken(turn: history.Turn) -> bool:
    """Whether the bot's latest event is a message. No policy is told when a turn ends."""
    latest = (e for e in reversed(turn.events) if isinstance(e, ActionExecuted | BotUttered))
    return isinstance(next(latest, None), BotUttered)
