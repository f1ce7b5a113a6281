"""Says a text aloud."""

from __future__ import annotations

import re
from collections import OrderedDict
from contextlib import ExitStack

import numpy as np

from voice.espeak import Espeak
from voice.pronunciation import spoken
from voice.samples import Samples
from voice.speaker import Speaker

_CACHE_BYTES = 16_000_000  # three minutes of speech: the prompts of a round
_LOUDEST = 0.98  # of full scale, which leaves room for the resampler's overshoot
# pyttsx3's time grows with the square of a text's length, so a long one is said in passages of
# about 20 s. Each ends with the text, else a sentence, else a word.
_PASSAGE = re.compile(r".{1,400}$|.{1,400}[.?!]\s|.{1,400}\s|.{1,400}", re.DOTALL)


class Mouth:
    """Holds the speaker and the synthesiser open for a conversation."""

    def __init__(self) -> None:
        self._recent: OrderedDict[tuple[str, int], Samples] = OrderedDict()

    def __enter__(self) -> Mouth:
        with ExitStack() as opening:
            self._synthesiser = opening.enter_context(Espeak())
            self._speaker = opening.enter_context(Speaker())
            self._closing = opening.pop_all()
        return self

    def __exit__(self, *exception: object) -> None:
        self._closing.close()

    def say(self, text: str, wpm: int, volume: float) -> None:
        """Returns once it has been heard. `wpm` runs from 100 to 260, `volume` from 0 to 1."""
        for words in _PASSAGE.findall(spoken(text)):
            if any(character.isalnum() for character in words):
                samples = _at_volume(self._sound_of(words, wpm), volume)
                self._speaker.play(samples, self._synthesiser.rate_hz)

    def _sound_of(self, words: str, wpm: int) -> Samples:
        samples = self._recent.pop((words, wpm), None)
        if samples is None:
            samples = self._synthesiser.render(words, wpm)
        self._recent[words, wpm] = samples
        while sum(kept.nbytes for kept in self._recent.values()) > _CACHE_BYTES:
            self._recent.popitem(last=False)
        return samples


def _at_volume(samples: Samples, volume: float) -> Samples:
    """Squared, as loudness is not linear: 0.7 is 6 dB under the most, a step that is noticed."""
    peak = float(np.abs(samples).max(initial=0)) or 1.0
    return samples * (_LOUDEST / peak * min(max(volume, 0.0), 1.0) ** 2)
