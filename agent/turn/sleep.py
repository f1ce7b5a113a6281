"""Which utterances put the agent to sleep, and which reach it there."""

from domains.commands.attention import says
from domains.meaning import Command, Meaning, Request
from policies.questions import asleep
from policies.state import Dialog
from policies.turn import Situation, Utterance

_BESIDE_SLEEP = {Command.WAIT, Command.ASIDE, Command.THANKS}
_TYPED_WAY_OUT = ("stop", "quit", "exit")


def is_overheard(utterance: Utterance, dialog: Dialog) -> bool:
    """Typing is meant for us, so it ends a sleep that they did not ask for."""
    if asleep(dialog) is None or says("wake", utterance.text):
        return False
    if utterance.confidence is not None or not utterance.text:
        return True
    return asleep(dialog) == "asked" and utterance.text.strip(" .").casefold() not in _TYPED_WAY_OUT


def as_overheard(situation: Situation) -> Meaning:
    """Someone whom it gave up on may still be talking to it. They are told how to wake it."""
    dialog, meaning, utterance = situation.dialog, situation.meaning, situation.utterance
    at_text = situation.step is not None and situation.step.type == "text"
    answered = not at_text and any(answer.step == dialog.step for answer in meaning.answers)
    replied = meaning.assent is not None or meaning.sure_commands - {Command.ASIDE}
    for_us = (
        answered or (replied and not meaning.rest) or (meaning.grasp and not meaning.grasp.loose)
    )
    typed = utterance.text and utterance.confidence is None
    remind = typed or (for_us and asleep(dialog) == "by_itself")
    return Meaning(requests=(Request(Command.WAIT),) if remind else (), turning="overheard")


def with_sleep(text: str, meaning: Meaning, dialog: Dialog) -> Meaning:
    """A reading beside such words is taken: "I'm back, 105" and "hold on, it's 105"."""
    one_word = asleep(dialog) is None and len(text.split()) == 1  # "standby" may be a choice
    reading = any(one_word or a.value != text.strip() for a in meaning.answers)  # no dictation
    if reading or (meaning.grasp and not meaning.grasp.loose):
        return meaning
    if asleep(dialog) and says("wake", text):
        return Meaning(requests=(Request(Command.GO_ON),))
    dictated = meaning.answers and " " in text.partition(",")[2].strip()
    alone = meaning.sure_commands <= _BESIDE_SLEEP and meaning.assent is None and not dictated
    if alone and says("sleep", text):
        return Meaning(requests=(Request(Command.WAIT),), turning="sleep")
    return meaning
