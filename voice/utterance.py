"""Finds where speech begins and ends in a stream of frames, and how it stands out of the noise."""

import math
from collections import deque
from dataclasses import dataclass

import numpy as np

from voice.samples import FRAME, FRAME_S, RATE_HZ, Samples
from voice.silero import Silero

_SPEECH = 0.5  # Silero's own threshold
_FADING = 0.3  # a word's soft end, which counts only shortly after clear speech
_FADING_FRAMES = 16
_ONSET_FRAMES = 2  # a click fools Silero for one; the shortest "no" has more
_LEAD_FRAMES = 16  # half a second: Silero is late for "s" and "f", and later in noise
_TAIL_FRAMES = 12
_BACKGROUND_FRAMES = 48  # kept from before the onset, to measure the noise
_SPEECH_BAND_HZ = (300, 4_000)  # a rumble below it masks no word
_CLEAN_DB = 40.0


@dataclass(frozen=True)
class Utterance:
    """Speech, with a margin on both sides."""

    samples: Samples
    start_s: float  # of the speech, from the first frame of the stream
    duration_s: float
    snr_db: float
    clarity: float  # Silero's highest probability


class Recorder:
    """Takes frames until its caller decides that the turn is over."""

    def __init__(self) -> None:
        self._silero = Silero()
        self._frames: deque[tuple[Samples, float]] = deque()
        self._dropped = 0  # frames of the wait, let go
        self._run = 0  # frames of clear speech in a row
        self._onset: int | None = None
        self._last_clear = self._last = 0

    @property
    def began(self) -> bool:
        return self._onset is not None

    @property
    def stirring(self) -> bool:
        """Whether the last frame may be the start of speech."""
        return self._run > 0

    @property
    def pause_s(self) -> float:
        """How long the speaker has been quiet."""
        return (len(self._frames) - 1 - self._last) * FRAME_S

    @property
    def length_s(self) -> float:
        return 0.0 if self._onset is None else (len(self._frames) - self._onset) * FRAME_S

    def add(self, frame: Samples) -> None:
        probability = self._silero.speech_probability(frame)
        if not self.began and len(self._frames) == _BACKGROUND_FRAMES:
            self._frames.popleft()
            self._dropped += 1
        self._frames.append((frame, probability))
        index = len(self._frames) - 1
        self._run = self._run + 1 if probability >= _SPEECH else 0
        if not self.began and self._run == _ONSET_FRAMES:
            self._onset = index + 1 - _ONSET_FRAMES
        if self._run:
            self._last_clear = self._last = index
        elif probability >= _FADING and index - self._last_clear <= _FADING_FRAMES:
            self._last = index

    def utterance(self) -> Utterance | None:
        """All the speech so far, if there was any."""
        if self._onset is None:
            return None
        frames = np.stack([frame for frame, _ in self._frames])
        probabilities = np.array([probability for _, probability in self._frames])
        kept = slice(max(0, self._onset - _LEAD_FRAMES), self._last + 1 + _TAIL_FRAMES)
        return Utterance(
            samples=frames[kept].ravel(),
            start_s=(self._dropped + self._onset) * FRAME_S,
            duration_s=(self._last + 1 - self._onset) * FRAME_S,
            snr_db=_snr_db(frames, probabilities >= _FADING),
            clarity=float(probabilities.max()),
        )


def _snr_db(frames: Samples, is_speech: np.ndarray) -> float:  # type: ignore[type-arg]
    low, high = (hz * FRAME // RATE_HZ for hz in _SPEECH_BAND_HZ)
    spectra = np.fft.rfft(frames * np.hanning(FRAME))[:, low:high]
    power = np.square(np.abs(spectra)).sum(axis=1)
    noise = float(np.median(power[~is_speech])) if not is_speech.all() else 0.0
    if not noise:
        return _CLEAN_DB
    ratio = max(float(power[is_speech].mean()) / noise - 1, 0.1)
    return min(10 * math.log10(ratio), _CLEAN_DB)
