"""A remote agent's reply, cut to what a listener can take in."""

from collections.abc import Mapping
from itertools import islice

from msgspec import Struct

from agent.remote.http_client import NoAnswerError
from agent.remote.protocols import Reply
from agent.remote.speakable import sentences

_MOST_WORDS = 90  # about half a minute of speech
_LONGEST_QUESTION_WORDS = 30
_MOST_BUTTONS = 8
_LONGEST_TITLE_WORDS = 10
_THERE_WAS_MORE = "There was more, but I'll stop there."


class Answer(Struct, frozen=True):
    facts: tuple[str, ...]
    question: str  # empty if it asked nothing
    buttons: Mapping[str, str]  # payloads, by title as spoken

    @property
    def text(self) -> str:
        return " ".join([*self.facts, self.question]).strip()


def spoken(reply: Reply) -> Answer:
    said = sentences(reply.markdown, reply.cut_short)
    titled = ((_title(title), payload) for title, payload in reply.buttons.items())
    buttons = dict(islice((button for button in titled if button[0]), _MOST_BUTTONS))
    if not said and not buttons:
        raise NoAnswerError("its reply holds nothing that can be said")
    asks = said and said[-1].endswith("?") and len(said[-1].split()) <= _LONGEST_QUESTION_WORDS
    question = [said.pop()] if asks else []
    if buttons:
        *others, last = buttons
        question.append(f"You can say {', '.join(others)}{' or ' if others else ''}{last}.")
    return Answer(_bounded(said), " ".join(question), buttons)


def _title(written: str) -> str:
    return " ".join(" ".join(sentences(written)).split()[:_LONGEST_TITLE_WORDS]).rstrip(".!?")


def _bounded(said: list[str]) -> tuple[str, ...]:
    room = _MOST_WORDS
    for count, sentence in enumerate(said):
        room -= len(sentence.split())
        if room < 0:
            kept = said[:count] or [" ".join(sentence.split()[:_MOST_WORDS]).rstrip(",;:") + "."]
            return (*kept, _THERE_WAS_MORE)
    return tuple(said)
