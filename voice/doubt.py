"""Chooses among transcripts by what they mean, and says how far to trust the choice.

Whisper's own score catches few wrong numbers. So one sound is decoded in two ways that fail
differently, and a meaning is trusted as far as both back it. Noise raises the bar.
"""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Sequence

import numpy as np

from voice.hearing import Heard, Rating
from voice.utterance import Utterance
from voice.whisper import Hypothesis

DOUBTFUL = 0.3  # a confidence that always draws a question

# The backing that earns a confidence of 0.5, by signal-to-noise ratio in dB. In loud noise both
# decodes lose the same digit, so no number is sure. A "yes" must stay possible there, to confirm.
_BAR_FOR_NUMBERS = {2: 1.05, 5: 0.9, 8: 0.75, 14: 0.55, 24: 0.48}
_BAR_FOR_WORDS = {0: 0.7, 10: 0.5}
_WORTH_ASKING = 0.1  # mean share; "Was that 8?" about less would be suggesting a reading
_CLEARLY_SPEECH = 0.75  # Silero's probability; machines that fool it seldom reach this
_GUESSWORK = 0.17  # a token's probability; what Whisper makes of a machine stays under it
_SOMEBODY_SPOKE = 0.25  # a meaning's probability that outweighs both of those signs
_NOBODY = Heard("", DOUBTFUL)
_FASTEST_WORDS_PER_S = 6  # more than that is a loop: "6. 6. 6."
_NUMBER = re.compile(
    r"\d|\b(zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|hundred|thousand"
    r"|(twen|thir|four|for|fif|six|seven|eigh|nine)t(een|y))\b",
    re.IGNORECASE,
)
# What the subtitles that Whisper learned from say when nobody speaks.
_INVENTION = re.compile(r"(thanks?( you)? for watching|subtitles by|please subscribe)\b.*|you|")

_Rate = Callable[[str], Rating]


def mentions_number(text: str) -> bool:
    return _NUMBER.search(text) is not None


def choose(
    first: Sequence[Hypothesis], second: Sequence[Hypothesis], rate: _Rate, utterance: Utterance
) -> Heard:
    """The meaning that two decodes back best, in the first one's words where it has them."""
    meanings = {
        each.text: rate(each.text).meaning if _is_credible(each, utterance) else None
        for each in (*first, *second)
    }
    masses = [_masses(decode, meanings) for decode in (first, second)]
    one, other = (_shares(mass) for mass in masses)
    candidates = [meaning for meaning in meanings.values() if meaning is not None]
    best = max(candidates, key=lambda meaning: one[meaning] + other[meaning], default=None)
    if _may_be_noise(first[0], utterance) and (best is None or masses[1][best] < _SOMEBODY_SPOKE):
        return _NOBODY
    if best is None or (one[best] + other[best]) / 2 < _WORTH_ASKING:
        return Heard(first[0].text, DOUBTFUL)  # so that the agent asks again, rather than waits
    # A first decode that means nothing ("free") opposes less than a rival ("two") would: it
    # yields as far as the second is sure outright.
    backing = min(one[best] + one[None] * masses[1][best], other[best])
    text = next(text for text, meaning in meanings.items() if meaning == best)
    bar = _BAR_FOR_NUMBERS if mentions_number(text) else _BAR_FOR_WORDS
    return Heard(text, _confidence(backing, bar, utterance))


def dictation(pieces: Sequence[Hypothesis], utterance: Utterance) -> Heard:
    """Free text has no rival meanings, so it is trusted as far as its worst piece's tokens."""
    spoken = [piece for piece in pieces if not _is_invention(piece.text)]
    if all(_may_be_noise(piece, utterance) for piece in spoken):
        return _NOBODY
    backing = min(_fluency(piece) * _is_credible(piece, utterance) for piece in spoken)
    text = " ".join(piece.text for piece in spoken)
    return Heard(text, _confidence(backing, _BAR_FOR_WORDS, utterance))


def _may_be_noise(hypothesis: Hypothesis, utterance: Utterance) -> bool:
    guessed = _fluency(hypothesis) < _GUESSWORK or not _words(hypothesis.text)
    return guessed or utterance.clarity < _CLEARLY_SPEECH


def _fluency(hypothesis: Hypothesis) -> float:
    """The probability of a typical token, counting the one that ends the text."""
    return math.exp(hypothesis.log_probability / (hypothesis.tokens + 1))


def _confidence(backing: float, bar: dict[int, float], utterance: Utterance) -> float:
    needed = float(np.interp(utterance.snr_db, list(bar), list(bar.values())))
    most = 1.0 if utterance.clarity >= _CLEARLY_SPEECH else DOUBTFUL
    return min(0.5 * backing / needed, most)


def _masses(
    decode: Sequence[Hypothesis], meanings: dict[str, str | None]
) -> defaultdict[str | None, float]:
    masses: defaultdict[str | None, float] = defaultdict(float)
    for hypothesis in decode:
        masses[meanings[hypothesis.text]] += math.exp(hypothesis.log_probability)
    return masses


def _shares(masses: dict[str | None, float]) -> defaultdict[str | None, float]:
    total = sum(masses.values()) or 1.0
    return defaultdict(float, {meaning: mass / total for meaning, mass in masses.items()})


def _is_credible(hypothesis: Hypothesis, utterance: Utterance) -> bool:
    sayable = len(_words(hypothesis.text)) < 1 + _FASTEST_WORDS_PER_S * utterance.duration_s
    return hypothesis.finished and sayable and not _is_invention(hypothesis.text)


def _is_invention(text: str) -> bool:
    return _INVENTION.fullmatch(" ".join(_words(text))) is not None


def _words(text: str) -> list[str]:
    return re.findall(r"\w[\w.,']*\w|\w", text.lower())
