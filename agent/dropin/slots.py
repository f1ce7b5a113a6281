"""Saves the profile and shows it to the bot as slots, before any policy has predicted."""

import time
from typing import Any, List  # noqa: UP035
from uuid import uuid4

from msgspec.structs import replace
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.shared.core.events import SlotSet
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.training_data.message import Message

from agent.components import handoff
from agent.components.stage import Stage
from agent.dropin import log, names
from agent.dropin.evidence import Seen
from agent.dropin.listener import ARRIVAL, IDLE, Arrival
from agent.dropin.outage import OUTAGE
from agent.errors import AgentError
from agent.site.current import current_site
from agent.store.people import save_profile
from domains.meaning import Command
from user_models.evidence import Topic
from user_models.nuf.score import Nuf
from user_models.pace import USUAL_WPM
from user_models.profile import Profile
from user_models.skill import Detail

_NOTICEABLE_WPM = 15
_COMPLAINTS = (Command.WRONG, Command.COMPLAIN)  # repaired only if the score agrees
_RESULTS = (handoff.PERSON, handoff.UNDERSTOOD, handoff.NUF, handoff.PROFILE, handoff.FAILURE)


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=False)
class Slots(Stage):
    """Sets the tracker's slots directly, as a policy would be too late for this turn's rules."""

    def process(self, messages: List[Message], tracker: DialogueStateTracker) -> List[Message]:  # noqa: UP006
        for message in super().process(messages, tracker):
            arrival = message.data.pop(ARRIVAL, None)
            if failure := handoff.FAILURE.get(message.data):
                _set(tracker, {name: s.get("initial_value") for name, s in names.SLOTS.items()})
                if failure is not IDLE:
                    OUTAGE.failed(
                        failure.cause, time.perf_counter() - arrival.at_s if arrival else 0
                    )
            for result in _RESULTS:  # the bot's parse data stays as it was
                message.data.pop(result.key, None)
        return messages

    def annotate(self, message: Message, tracker: DialogueStateTracker) -> None:
        arrival: Arrival | None = message.get(ARRIVAL)
        understood = handoff.UNDERSTOOD.get(message.data)
        profile, nuf = handoff.PROFILE.get(message.data), handoff.NUF.get(message.data)
        if not (arrival and arrival.seen and arrival.sender and understood and profile):
            raise AgentError("In config.yml, put Listener and then UserModel before Slots.")
        seen, sender, database = arrival.seen, arrival.sender, current_site().database
        if seen.requests.about_a_word:
            terms = {**profile.vocabulary.terms, seen.topic.domain: {}}
            profile = replace(profile, vocabulary=replace(profile.vocabulary, terms=terms))
        if Command.FORGET_ME in seen.requests.commands:
            blank = Profile(site_detail=profile.site_detail)
            values, turn_id = _values(blank, None, seen), ""  # this turn is not logged either
            if sender.person.id is not None:
                save_profile(database, sender.person, blank, forget=True)
        else:
            values, turn_id = _values(profile, nuf, seen), uuid4().hex
            turn = log.Heard(turn_id, seen.topic, understood, nuf, values[names.DETAIL])
            log.open_turn(database, sender, profile, turn)
        OUTAGE.worked()
        request = "" if arrival.bot_handles_it else _to_repair(seen, nuf)
        _set(tracker, values | {names.TURN: {"id": turn_id, "request": request}})


def _values(profile: Profile, nuf: Nuf | None, seen: Seen) -> dict[str, Any]:
    now, low = seen.utterance.at.timestamp(), bool(nuf and nuf.is_low)
    wpm = profile.style(now).wpm
    rate = (
        "usual" if abs(wpm - USUAL_WPM) < _NOTICEABLE_WPM else "slow" if wpm < USUAL_WPM else "fast"
    )
    puzzled = Command.PUZZLED in seen.requests.commands
    knows_terms = profile.vocabulary.terms.get(seen.topic.domain) and not puzzled
    return {
        names.DETAIL: _detail(profile, seen, now).value,
        names.VOCABULARY: "jargon" if knows_terms else "plain",
        names.RATE: rate,
        names.WPM: wpm,
        names.NUF: nuf and round(nuf.score, 2),
        names.NUF_LOW: low,
        names.TROUBLE: nuf.cause.value if nuf and nuf.cause and low else "no_trouble",
    }


def _detail(profile: Profile, seen: Seen, now: float) -> Detail:
    """The level of detail for the bot as a whole. "Huh?" raises it by one."""
    detail = profile.detail(Topic(seen.topic.domain), now)
    if Command.PUZZLED not in seen.requests.commands:
        return detail
    return Detail.PLAIN if detail is Detail.BRIEF and not seen.after_repair else Detail.COACH


def _to_repair(seen: Seen, nuf: Nuf | None) -> str:
    """The command to repair, or "". A message with anything for the bot is never repaired."""
    if not seen.requests.alone:
        return ""
    command = seen.requests.commands[0]
    return "" if command in _COMPLAINTS and not (nuf and nuf.is_low) else command.value


def _set(tracker: DialogueStateTracker, values: dict[str, Any]) -> None:
    if tracker.events and names.TURN in tracker.slots:
        for name, value in values.items():
            if tracker.get_slot(name) != value:
                tracker.update(SlotSet(name, value))
