"""Says how far to trust what was heard.

Whisper's own score catches few wrong numbers. So one sound is decoded in two ways that fail
differently, and a meaning is trusted as far as both back it. Noise raises the bar.
"""

import math
from collections.abc import Callable, Mapping, Sequence

import numpy as np

from voice.hearing import DOUBTFUL, Heard, Rating
from voice.recognition.hallucinations import fluency, is_credible, is_guesswork, is_subtitle
from voice.recognition.voting import Decodes, Support, Winner, winner_of
from voice.recognition.whisper import Hypothesis
from voice.vad.utterance import Utterance

# The log odds that a reading is right, fitted by benchmarks/hearing/calibration.py.
_INTERCEPT = 2.93
_WEIGHTS = {"first": 0.43, "second": 0.29, "probability": 0.82}
# The odds for a confidence of 0.5, by dB over the noise. In loud noise both decodes can lose the
# same digit, and the fit has met too few machines to be believed there.
_BAR_FOR_READINGS = {0: 1000, 5: 80, 12: 20}
_UNLISTED = 0.02  # the share allowed for a meaning that is in none of a decode's transcripts
_NEAR_MISS = {5: 0.04, 12: 0.15}  # a share for "fifty" that has "fifteen" questioned, by dB

_BAR_FOR_WORDS = {0: 0.7, 10: 0.5}  # the backing for a confidence of 0.5, by dB over the noise
_WORTH_ASKING = 0.1  # mean share; "Was that 8?" about less would be suggesting a reading
_CLEARLY_SPEECH = 0.75  # Silero's probability; machines that fool it seldom reach this
_SOMEBODY_SPOKE = 0.25  # a meaning's probability that outweighs the signs of noise
_NOBODY = Heard("", DOUBTFUL)


def choose(decodes: Decodes, rate: Callable[[str], Rating], utterance: Utterance) -> Heard:
    """The meaning that two decodes back best, in the first one's words where it has them."""
    likeliest = decodes[0][0]
    winner = winner_of(decodes, rate, utterance.duration_s)
    spoke = winner is not None and winner.second.probability >= _SOMEBODY_SPOKE
    if not spoke and all(_may_be_noise(decode[0], utterance) for decode in decodes):
        return _NOBODY
    if winner is None or (winner.first.share + winner.second.share) / 2 < _WORTH_ASKING:
        return Heard(likeliest.text, DOUBTFUL)  # so that the agent asks again, rather than waits
    if winner.rating.numbers:
        confidence = _of_reading(winner, utterance)
    else:
        confidence = _of_words(_backing(winner.first, winner.second), utterance)
    suspect = winner.overturned or utterance.clarity < _CLEARLY_SPEECH
    return Heard(winner.text, min(confidence, DOUBTFUL if suspect else 1.0))


def dictation(pieces: Sequence[Hypothesis], utterance: Utterance) -> Heard:
    """Free text has no rival meanings, so it is trusted as far as its worst piece's tokens."""
    spoken = [piece for piece in pieces if not is_subtitle(piece)]
    if all(_may_be_noise(piece, utterance) for piece in spoken):
        return _NOBODY
    backing = min(fluency(piece) * is_credible(piece, utterance.duration_s) for piece in spoken)
    most = DOUBTFUL if utterance.clarity < _CLEARLY_SPEECH else 1.0
    return Heard(" ".join(piece.text for piece in spoken), min(_of_words(backing, utterance), most))


def signs_of(winner: Winner) -> dict[str, float]:
    """What tells a right reading from a wrong one."""
    return {
        "first": _log_odds(winner.first.share),
        "second": _log_odds(winner.second.share),
        "probability": math.log(winner.second.probability + _UNLISTED),
    }


def _of_reading(winner: Winner, utterance: Utterance) -> float:
    signs = signs_of(winner)
    odds = math.exp(_INTERCEPT + sum(_WEIGHTS[name] * sign for name, sign in signs.items()))
    rival = max(winner.first.near_misses, winner.second.near_misses)
    close = rival >= _needed(_NEAR_MISS, utterance)
    return min(odds / (odds + _needed(_BAR_FOR_READINGS, utterance)), DOUBTFUL if close else 1.0)


def _backing(first: Support, second: Support) -> float:
    """Nonsense opposes less than a rival meaning would: it yields as far as the other is sure."""
    return min(
        first.share + first.nonsense * second.probability,
        second.share + second.nonsense * first.probability,
    )


def _of_words(backing: float, utterance: Utterance) -> float:
    return min(0.5 * backing / _needed(_BAR_FOR_WORDS, utterance), 1.0)


def _needed(bar: Mapping[int, float], utterance: Utterance) -> float:
    return float(np.interp(utterance.snr_db, list(bar), list(bar.values())))


def _may_be_noise(hypothesis: Hypothesis, utterance: Utterance) -> bool:
    return is_guesswork(hypothesis) or utterance.clarity < _CLEARLY_SPEECH


def _log_odds(share: float) -> float:
    return math.log((share + _UNLISTED) / (1 - share + _UNLISTED))
