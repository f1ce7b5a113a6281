"""A turn's score, and what is scored."""

from enum import Enum

from msgspec import Struct

WORST, BEST = 1.0, 5.0
FAULT_BELOW = 2.5  # a score under this has a cause, and starts a repair


class Exchange(Struct, frozen=True):
    context: str  # the person's turn before
    response: str  # the agent's turn, which is being scored
    reply: str  # the person's next turn


class Cause(str, Enum):
    """Why a turn went badly. Each has its own repair."""

    MISHEARD = "misheard"  # the agent got them wrong
    NOT_UNDERSTOOD = "not_understood"  # they did not follow the agent
    TOO_FAST = "too_fast"
    TOO_WORDY = "too_wordy"
    CUT_OFF = "cut_off"  # the agent spoke before they had finished
    ANNOYED = "annoyed"


class Nuf(Struct, frozen=True):
    """1: wholly wrong. 2: not what they wanted. 3: cannot tell. 4: helpful. 5: just right."""

    score: float
    cause: Cause | None = None

    @property
    def is_low(self) -> bool:
        """Whether it calls for a repair."""
        return self.score < FAULT_BELOW


class Labelled(Struct, frozen=True):
    """An exchange whose score is known."""

    exchange: Exchange
    score: float
    dialog: str = ""  # turns of one dialog stay on one side of a split
