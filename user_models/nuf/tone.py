"""The tone of a reply, judged without the turns before it."""

from collections.abc import Mapping
from enum import Enum

from user_models.nuf.score import Cause


class Tone(str, Enum):
    ANSWER = "answer"  # a reading, a yes or a no, a finding however grim
    REQUEST = "request"  # skip, stop, wait, the next question
    PLEASED = "pleased"
    LET_DOWN = "let_down"  # was understood, and does not like what they got
    WRONG = "wrong"
    LOST = "lost"
    TOO_FAST = "too_fast"
    TOO_WORDY = "too_wordy"
    CUT_OFF = "cut_off"
    ANNOYED = "annoyed"


_COMPLAINTS = {
    Tone.WRONG: Cause.MISHEARD,
    Tone.LOST: Cause.NOT_UNDERSTOOD,
    Tone.TOO_FAST: Cause.TOO_FAST,
    Tone.TOO_WORDY: Cause.TOO_WORDY,
    Tone.CUT_OFF: Cause.CUT_OFF,
    Tone.ANNOYED: Cause.ANNOYED,
}
# A harmless reply seldom goes with a bad turn. When it does, the fault lies in how the texts
# relate: they repeat themselves, or say no to a read-back.
_HARMLESS_YET_MISHEARD = 0.2


def complaint(tones: Mapping[Tone, float]) -> float:
    """The probability that the reply finds fault with the agent."""
    return sum(tones[tone] for tone in _COMPLAINTS)


def causes(tones: Mapping[Tone, float]) -> dict[Cause, float]:
    """The probability of each cause, supposing that the turn went badly."""
    weights = {cause: tones[tone] for tone, cause in _COMPLAINTS.items()}
    weights[Cause.MISHEARD] += _HARMLESS_YET_MISHEARD * (1 - complaint(tones))
    total = sum(weights.values())
    return {cause: weight / total for cause, weight in weights.items()}
