"""An utterance, with what is known of each word whatever the step."""

from functools import cached_property

from msgspec import Struct

from domains.checklist.answers.cues import CUES, HARMLESS
from domains.checklist.states import State, state_at
from domains.language.numbers import HOMOPHONES, Number, number_at
from domains.language.polarity import Particle, particle_at
from domains.language.tokens import Token, fluent, pause_at, tokenize, word_at
from domains.meaning import Problem
from domains.values import Value

_MOST_FILLERS = 7  # between a name and its value


class Heard(Struct, frozen=True):
    """Some words, read as a value of one step."""

    end: int
    value: Value | None = None  # None with a problem
    problem: Problem | None = None
    doubtful: bool = False
    rejected: bool = False  # "not sixteen"
    converted_from: str = ""
    strain: int = 0  # added to the cost of reading the words this way
    explicit: bool = False  # a description in the question's own terms, not a mere yes or no


class Utterance:
    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens = tokens = fluent(tokenize(text))
        starts = range(len(tokens) + 1)
        self.cues = [list(CUES.at(tokens, start)) for start in starts]
        self.states: list[State | None] = [state_at(tokens, start) for start in starts]
        self.particles: list[Particle | None] = [particle_at(tokens, start) for start in starts]
        self.numbers: list[Number | None] = [number_at(tokens, start) for start in starts]
        self.changes = self.has_any("change")

    def __len__(self) -> int:
        return len(self.tokens)

    def word(self, index: int) -> str:
        return word_at(self.tokens, index)

    def pause(self, index: int) -> bool:
        return pause_at(self.tokens, index)

    def gap(self, index: int) -> str:
        """The punctuation before a token, or after the last."""
        if index < len(self.tokens):
            return self.tokens[index].gap
        return self.text[self.tokens[-1].end :]

    def verbatim(self, start: int, end: int) -> str:
        return self.text[self.tokens[start].start : self.tokens[end - 1].end]

    def has_role(self, index: int, *roles: str) -> bool:
        """Judged by the longest cue there: "slow down" is not "slow"."""
        found = self.cues[index]
        return any(role in roles and end == found[0][0] for end, role in found)

    def has_any(self, role: str) -> bool:
        return any(role == each for found in self.cues for _, each in found)

    def splits_number(self, start: int, end: int) -> bool:
        """Whether these words take the head off a number: "that one" in "that one twenty"."""
        return any(number and number.end > end for number in self.numbers[start:end])

    def past_fillers(self, start: int) -> list[int]:
        """`start`, and each place that nothing but fillers separate from it."""
        places = [start]
        for place in places:
            for end, role in self.cues[place]:
                if role in HARMLESS and end not in places and not self.splits_number(place, end):
                    places.append(end)
            if self.changes and self.word(place) == "to" and place + 1 not in places:
                places.append(place + 1)
            if len(places) > _MOST_FILLERS:
                break
        return places

    @cached_property
    def by_sound(self) -> list[Token]:
        """The tokens, with "for" read as "four" and so on; the same list if none sounds so."""
        heard = [
            token._replace(word=HOMOPHONES[token.word]) if self._is_homophone(index) else token
            for index, token in enumerate(self.tokens)
        ]
        return self.tokens if heard == self.tokens else heard

    def _is_homophone(self, index: int) -> bool:
        word = self.word(index)
        if word in ("not", "knot"):
            return self.word(index + 1) == "point"
        if word == "to" and self.word(index + 1) in ("the", "be", "me", "my"):
            return False
        before = self.word(index - 1)
        is_verb = before.endswith("ed") and before not in ("hundred", "speed")
        if word == "to" and (is_verb or before in ("down", "up", "close", "next")):
            return False
        if word == "to" and (
            self.changes or (self.numbers[index + 1] and self._ends_number(index))
        ):
            return self.word(index - 1) == "point" or self.word(index + 1) == "point"
        return word in HOMOPHONES

    def _ends_number(self, index: int) -> bool:
        return any(
            number and number.end == index for number in self.numbers[max(0, index - 4) : index]
        )
