"""Chooses what a repair says: a few words of ours, then the bot's own again."""

import re
from collections.abc import Mapping
from itertools import islice

from msgspec import Struct
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import BotUttered
from rasa.shared.core.trackers import DialogueStateTracker

from agent.dropin import history, names
from domains.meaning import Command

_MOST_MESSAGES = 5  # Rasa stops a turn at its tenth action
_TURNS_SEARCHED = 20
_FIELD = re.compile(r"{([^\n{}]+?)}")
_WANT_ALL = (Command.REPEAT, Command.PUZZLED, Command.SLOWER, Command.LOUDER, Command.MORE_DETAIL)
_WANT_NONE = (Command.MORE_TIME, Command.LET_ME_FINISH)


class Line(Struct, frozen=True):
    response: str = names.SAY
    text: str | None = None  # for that response


def lines_for(
    command: Command, say: Mapping[str, str], tracker: DialogueStateTracker, domain: Domain
) -> list[Line]:
    """The repair's lines. Empty if there is nothing to repeat, so the bot handles it."""
    earlier = islice(history.turns(tracker), 1, _TURNS_SEARCHED)
    turns = [turn.messages for turn in earlier if turn.messages and not turn.is_repair]
    last = turns[0] if turns else []
    if not last and command in (Command.REPEAT, Command.PUZZLED):
        return []
    question = _question(turns, tracker)
    again = [] if command in _WANT_NONE else question
    if command in _WANT_ALL and not (command is Command.MORE_DETAIL and question):
        again = last + [message for message in question if not any(message is m for m in last)]
    ours = [say[command.value]]
    if not again and command in (Command.WRONG, Command.COMPLAIN):
        ours.append(say["what_next"])
    lines = [Line(text=" ".join(ours).strip())]
    lines += [_again(message, tracker, domain) for message in again[-_MOST_MESSAGES:]]
    return [line for line in lines if line.text or line.response != names.SAY]


def _question(turns: list[list[BotUttered]], tracker: DialogueStateTracker) -> list[BotUttered]:
    """The bot's open question. A form's may come from before a fallback."""
    slot = history.slot_asked(tracker)
    asking = {f"utter_ask_{slot}", f"utter_ask_{tracker.active_loop_name}_{slot}"} if slot else ()
    for messages in turns:
        if found := [each for each in messages if each.metadata.get("utter_action") in asking]:
            return found[-1:]
    last = turns[0][-1:] if turns else []
    return [m for m in last if slot or m.data.get("buttons") or (m.text or "").endswith("?")]


def _again(message: BotUttered, tracker: DialogueStateTracker, domain: Domain) -> Line:
    """Repeats a message: verbatim, or by its response if that has buttons or uses our slots."""
    name = message.metadata.get("utter_action")
    variants = domain.responses.get(name, ()) if name in domain.action_names_or_texts else ()
    conditions = [each["name"] for variant in variants for each in variant.get("condition", ())]
    fields = [field for variant in variants for field in _FIELD.findall(variant.get("text", ""))]
    fillable = all(
        field in tracker.slots and tracker.get_slot(field) is not None for field in fields
    )
    if variants and fillable and (names.SLOTS.keys() & conditions or any(message.data.values())):
        return Line(name)
    return Line(text=(message.text or "").replace("0[", "0 ["))  # which Rasa's templates mangle
