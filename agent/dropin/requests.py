"""Finds requests about the conversation itself, such as "slower", in a message to any bot."""

import re
from functools import cache

from msgspec import Struct

from agent.models.classifier import CommandClassifier
from agent.models.classifier_cache import cached_classifier
from domains.commands import examples
from domains.commands.scene import COURTESIES, Classify
from domains.interpret import interpret
from domains.language.doc import Doc
from domains.language.lexicon import read_beside
from domains.language.tokens import words
from domains.meaning import Command, Focus, Request

WORDS = read_beside(__file__)
_LONGEST_CHARACTERS = 300  # a longer message is about something else
_SURE = 0.8  # a guess below this is dropped: the classifier has never seen this bot's subject
_APOLOGY = re.compile(WORDS["apology"], re.IGNORECASE)
# In the order in which a repair answers them. All other commands are the bot's own business.
_ABOUT_THE_TALK = tuple(Command(name) for name in WORDS["say"] if name != "what_next")


class Requests(Struct, frozen=True):
    commands: tuple[Command, ...] = ()
    alone: bool = False  # the message holds nothing else
    about_a_word: bool = False  # they ask what something that the bot said means
    lost: bool = False  # they did not understand, as opposed to not hearing


def requests_in(text: str, prompt: str = "", classify: Classify | None = None) -> Requests:
    """Finds the requests after the bot's `prompt`. Without `classify`, only set phrases."""
    if len(text) > _LONGEST_CHARACTERS or text.startswith("/") or _is_of_a_thing(text):
        return Requests()

    def surely(clause: str) -> tuple[str, float]:
        """Classifies a clause of over two words. A shorter one may be a name."""
        intent, probability = classify(clause) if classify and len(words(clause)) > 2 else ("", 0)
        return (intent, probability) if probability >= _SURE else ("out_of_scope", 1.0)

    meaning = interpret(
        Doc(_APOLOGY.sub("", text)), None, Focus("assent"), surely, lambda _name: False
    )
    lost = [request for request in meaning.requests if _is_lost(request, text)]
    others = {request.command for request in meaning.requests if request not in lost}
    if Command.FORGET_ME not in meaning.sure_commands:  # nothing is erased on a guess
        others.discard(Command.FORGET_ME)
    found = others | ({Command.PUZZLED} if lost else set())
    if _is_a_choice(text, prompt) or (Command.WRONG in found and _wants_yes_or_no(prompt)):
        return Requests()
    commands = tuple(sorted(found & {*_ABOUT_THE_TALK}, key=_rank))
    answers = meaning.assent is not None and _wants_yes_or_no(prompt)
    alone = bool(commands) and not (meaning.rest or answers or found - {*commands, *COURTESIES})
    if not alone or meaning.assent is not None:  # "sorry" beside other words asks for no repeat
        commands = tuple(command for command in commands if command is not Command.REPEAT)
    defining = [request for request in meaning.requests if request.command is Command.DEFINE]
    about_a_word = any({*words(request.words)} <= {*words(prompt)} for request in defining)
    return Requests(commands, alone and bool(commands), about_a_word, bool(lost))


def _rank(command: Command) -> tuple[bool, int]:
    """Orders commands for repair, with "repeat" last: "Huh? Slower" counts as "slower"."""
    return command in (Command.REPEAT, Command.PUZZLED), _ABOUT_THE_TALK.index(command)


def _is_lost(request: Request, text: str) -> bool:
    """Whether they did not understand. "What does APR mean?" is left to the bot."""
    puzzling = request.command in (Command.HELP, Command.DEFINE) and not request.words
    return puzzling and not {*WORDS["lost"].split()}.isdisjoint(words(text))


def _is_of_a_thing(text: str) -> bool:
    return "," not in text and any(word in WORDS["of_a_thing"].split() for word in words(text)[:1])


def _is_a_choice(text: str, prompt: str) -> bool:
    """Whether it picks an offered option, as "faster" does after "Cheaper or faster?"."""
    said, offered = " ".join(words(text)).removesuffix(" please"), f" {' '.join(words(prompt))} "
    return f" or {said} " in offered or f" {said} or " in offered


def _wants_yes_or_no(prompt: str) -> bool:
    question = words(prompt.rpartition(". ")[2].rpartition(", ")[2])
    is_question = prompt.endswith("?") and bool(question)
    return is_question and question[0] in WORDS["opens_yes_or_no"].split()


@cache
def command_classifier() -> CommandClassifier:
    return cached_classifier(examples())
