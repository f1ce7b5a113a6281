"""Which utterances put the agent to sleep, and which reach it there."""

from domains.commands.attention import says
from domains.meaning import Command, Meaning, Request
from policies.state import Dialog
from policies.turn import Situation, Utterance

_BESIDE_SLEEP = {Command.WAIT, Command.ASIDE, Command.THANKS}
_TYPED_WAY_OUT = ("stop", "quit", "exit")


def is_overheard(utterance: Utterance, dialog: Dialog) -> bool:
    """Typing is meant for us, so it ends a sleep that they did not ask for."""
    if dialog.asleep is None or says("wake", utterance.text):
        return False
    if utterance.confidence is not None or not utterance.text:
        return True
    return dialog.asleep == "asked" and utterance.text.strip(" .").casefold() not in _TYPED_WAY_OUT


def as_overheard(situation: Situation) -> Meaning:
    """Someone whom it gave up on may come back with the reading. They are told how to wake it."""
    dialog, meaning, utterance = situation.dialog, situation.meaning, situation.utterance
    step = situation.step
    answered = any(answer.step == dialog.step for answer in meaning.answers)
    at_text = step is not None and step.type == "text"
    returned = dialog.asleep == "by_itself" and (
        (answered and not at_text) or (meaning.assent is not None and not meaning.rest)
    )
    typed = utterance.text and utterance.confidence is None
    requests = (Request(Command.WAIT),) if returned or typed else ()
    return Meaning(requests=requests, turning="overheard")


def with_sleep(text: str, meaning: Meaning, dialog: Dialog) -> Meaning:
    """A reading beside such words is taken: "I'm back, 105" and "hold on, it's 105"."""
    one_word = dialog.asleep is None and len(text.split()) == 1  # "standby" may be a choice
    reading = any(one_word or a.value != text.strip() for a in meaning.answers)  # no dictation
    if reading or (meaning.grasp and not meaning.grasp.loose):
        return meaning
    if dialog.asleep and says("wake", text):
        return Meaning(requests=(Request(Command.GO_ON),))
    sure = {request.command for request in meaning.requests if not request.doubtful}
    dictated = meaning.answers and " " in text.partition(",")[2].strip()
    if sure <= _BESIDE_SLEEP and meaning.assent is None and not dictated and says("sleep", text):
        return Meaning(requests=(Request(Command.WAIT),), turning="sleep")
    return meaning
