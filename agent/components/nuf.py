"""Scores the agent's last turn from the person's reply."""

from functools import cache

from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.training_data.message import Message
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from agent.components import handoff
from agent.components.stage import Stage
from user_models.evidence import Evidence
from user_models.nuf.score import Exchange
from user_models.nuf.scorer import score

_analyser = cache(SentimentIntensityAnalyzer)


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=False)
class NufScorer(Stage):
    """After `Understanding` it uses what the dialog knows; in any other bot, the texts alone."""

    def annotate(self, message: Message, tracker: DialogueStateTracker) -> None:
        understood = handoff.UNDERSTOOD.get(message.data)
        if understood is None:
            context, response = tracker.latest_message.text, tracker.latest_bot_utterance.text
            exchange = Exchange(context or "", response or "", message.get("text") or "")
            first, evidence = not response, Evidence()
        else:
            dialog = handoff.person_of(message, tracker).dialog
            exchange = Exchange(dialog.heard, dialog.said, understood.utterance.text)
            first, evidence = understood.first, understood.evidence
        if not first:
            handoff.NUF.put(message, score(exchange, evidence, _sentiment))


def _sentiment(text: str) -> float:
    return float(_analyser().polarity_scores(text)["compound"])
