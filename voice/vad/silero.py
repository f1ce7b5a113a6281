"""Tells speech from other sound, a frame at a time."""

import numpy as np
from faster_whisper.vad import get_vad_model

from voice.samples import Samples

_CONTEXT = 64  # samples of the frame before, which the model wants in front of each
_STATE_SHAPE = (1, 1, 128)


class Silero:
    """Silero VAD for one stream. faster-whisper's wrapper would lose its state between calls."""

    def __init__(self) -> None:
        self._session = get_vad_model().session
        self._context = np.zeros(_CONTEXT, np.float32)
        self._hidden = self._cell = np.zeros(_STATE_SHAPE, np.float32)

    def speech_probability(self, frame: Samples) -> float:
        window = np.concatenate([self._context, frame])[np.newaxis]
        probability, self._hidden, self._cell = self._session.run(
            None, {"input": window, "h": self._hidden, "c": self._cell}
        )
        self._context = frame[-_CONTEXT:]
        return float(probability.item())
