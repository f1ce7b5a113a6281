"""Synthesises sentences in the background, and caches the sound."""

from __future__ import annotations

import logging
import threading
from collections import OrderedDict
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor

import numpy as np

from voice.errors import VoiceError
from voice.samples import Samples, silence
from voice.speech.pacing import paced
from voice.speech.pronunciation import spoken
from voice.speech.sentences import pieces_of
from voice.speech.synthesis import Synthesiser

_log = logging.getLogger(__name__)
_CACHE_BYTES = 24_000_000  # over four minutes of speech: the prompts of a round
_LOUDEST = 0.98  # of full scale, which leaves room for the resampler's overshoot


class Mouth:
    """The output side of the voice, which conversations may share. It tries each synthesiser."""

    def __init__(self, *synthesisers: Synthesiser) -> None:
        self._synthesisers = synthesisers
        self._recent: OrderedDict[tuple[str, int], Samples] = OrderedDict()
        self._lock = threading.Lock()
        self._now = ThreadPoolExecutor(1, "speech")
        self._ahead = ThreadPoolExecutor(1, "speech-ahead")

    def __enter__(self) -> Mouth:
        return self

    def __exit__(self, *exception: object) -> None:
        for worker in (self._now, self._ahead):
            worker.shutdown(cancel_futures=True)
        for synthesiser in self._synthesisers:
            synthesiser.close()

    def sound_of(self, sentence: str, wpm: int) -> Future[Samples]:
        """Synthesises at full volume. If no synthesiser works, it logs why and gives no sound."""
        if (kept := self._recall(sentence, wpm)) is None:
            return self._now.submit(self._render, sentence, wpm)
        ready: Future[Samples] = Future()
        ready.set_result(kept)
        return ready

    def prepare(self, texts: Iterable[str], wpm: int) -> list[Future[Samples]]:
        """Renders what may be wanted later, without holding up what is wanted now."""
        sentences = dict.fromkeys(piece.text for text in texts for piece in pieces_of(text))
        return [self._ahead.submit(self._render, sentence, wpm) for sentence in sentences]

    def _render(self, sentence: str, wpm: int) -> Samples:
        if (kept := self._recall(sentence, wpm)) is not None:
            return kept
        words = spoken(sentence)
        for synthesiser in self._synthesisers:
            try:
                samples = paced(synthesiser, words, wpm)
            except VoiceError as error:
                _log.warning("%s", error)
                continue
            samples = samples * (_LOUDEST / (float(np.abs(samples).max(initial=0)) or 1.0))
            if synthesiser is self._synthesisers[0]:  # a fallback's voice is not cached
                self._keep(sentence, wpm, samples)
            return samples
        return silence(0)

    def _recall(self, sentence: str, wpm: int) -> Samples | None:
        with self._lock:
            if (sentence, wpm) in self._recent:
                self._recent.move_to_end((sentence, wpm))
            return self._recent.get((sentence, wpm))

    def _keep(self, sentence: str, wpm: int, samples: Samples) -> None:
        with self._lock:
            self._recent[sentence, wpm] = samples
            excess = sum(kept.nbytes for kept in self._recent.values()) - _CACHE_BYTES
            while excess > 0:
                excess -= self._recent.popitem(last=False)[1].nbytes


def at_volume(samples: Samples, volume: float) -> Samples:
    """Scales by the square of `volume`, as loudness is not linear: 0.7 is 6 dB down."""
    return samples * min(max(volume, 0.0), 1.0) ** 2
