"""Detects text that Whisper hallucinated from noise or silence."""

import math
import re

from voice.recognition.whisper import Hypothesis

_GUESSWORK = 0.17  # a token's probability; what Whisper makes of a machine stays under it
_FASTEST_WORDS_PER_S = 6  # more than that is a loop: "6. 6. 6."
# What the subtitles that Whisper learned from say when nobody speaks.
_SUBTITLE = re.compile(r"(thanks?( you)? for watching|subtitles by|please subscribe)\b.*|you|")


def is_credible(hypothesis: Hypothesis, duration_s: float) -> bool:
    sayable = len(_words(hypothesis.text)) < 1 + _FASTEST_WORDS_PER_S * duration_s
    return hypothesis.finished and sayable and not is_subtitle(hypothesis)


def is_subtitle(hypothesis: Hypothesis) -> bool:
    return _SUBTITLE.fullmatch(" ".join(_words(hypothesis.text))) is not None


def is_guesswork(hypothesis: Hypothesis) -> bool:
    return fluency(hypothesis) < _GUESSWORK or not _words(hypothesis.text)


def fluency(hypothesis: Hypothesis) -> float:
    """The geometric mean of the tokens' probabilities, including the end token."""
    return math.exp(hypothesis.log_probability / (hypothesis.tokens + 1))


def _words(text: str) -> list[str]:
    return re.findall(r"\w[\w.,']*\w|\w", text.lower())
