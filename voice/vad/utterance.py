"""Finds where speech begins and ends in a stream of frames, and its signal-to-noise ratio."""

import math
from collections import deque
from collections.abc import Iterator

import numpy as np
import numpy.typing as npt
from msgspec import Struct

from voice.samples import FRAME, FRAME_S, RATE_HZ, Samples
from voice.vad.silero import Silero

_SPEECH = 0.4  # Silero's usual 0.5 misses short words in noise
_FADING = 0.25  # a word's soft end, which counts only shortly after clear speech
_FADING_FRAMES = 16
_ONSET_FRAMES = 2  # a click fools Silero for one; the shortest "no" has more
_MARGIN_FRAMES = 24  # kept around speech: in noise, Silero can miss a whole first or last word
_LEAD_FRAMES = 12  # made up with silence: Whisper loops on speech that starts at once
_EDGE_FRAMES = 4  # beside speech: neither speech nor noise
_FEWEST_NOISE_FRAMES = 8
_SPEECH_BAND_HZ = (300, 4_000)  # a rumble below it masks no word
_CLEAN_DB = 40.0
_PIECE_FRAMES = (150, 625)  # 5 to 20 s: Whisper invents in less, and skips sentences in more
_BREATH_FRAMES = 7  # longer than a gap inside a word

_Mask = npt.NDArray[np.bool_]


class Utterance(Struct, frozen=True):
    """Speech, with a margin on both sides and its long pauses shortened."""

    pieces: tuple[Samples, ...]  # more than one only for a long dictation
    start_s: float  # of the speech, from the first frame of the stream
    duration_s: float
    snr_db: float
    clarity: float  # Silero's highest probability
    pause_s: float = 0.0  # the longest between its words


class Recorder:
    """Collects frames until its caller decides that the turn is over."""

    def __init__(self) -> None:
        self._silero = Silero()
        self._frames: deque[tuple[Samples, float]] = deque()
        self._dropped = 0  # frames discarded before speech began
        self._run = 0  # frames of clear speech in a row
        self._onset: int | None = None
        self._last_clear = self._last = 0
        self._longest_gap = 0  # frames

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

    @property
    def lull(self) -> list[Samples]:
        """The latest frames without speech, which the next recorder starts from."""
        quiet = list(self._frames)[self._last + 1 if self.began else 0 :]
        return [frame for frame, _ in quiet[-_MARGIN_FRAMES:]]

    def add(self, frame: Samples) -> float:
        """Gives the probability that the frame is speech."""
        probability = self._silero.speech_probability(frame)
        if not self.began and len(self._frames) == _MARGIN_FRAMES + _ONSET_FRAMES:
            self._frames.popleft()
            self._dropped += 1
        self._frames.append((frame, probability))
        index = len(self._frames) - 1
        self._run = self._run + 1 if probability >= _SPEECH else 0
        if self.began and self._run:
            self._longest_gap = max(self._longest_gap, index - self._last - 1)
        if not self.began and self._run == _ONSET_FRAMES:
            self._onset = index + 1 - _ONSET_FRAMES
        if self._run:
            self._last_clear = self._last = index
        elif probability >= _FADING and index - self._last_clear <= _FADING_FRAMES:
            self._last = index
        return probability

    def utterance(self) -> Utterance | None:
        """All the speech so far, if there was any."""
        if self._onset is None:
            return None
        frames = np.stack([frame for frame, _ in self._frames])
        probabilities = np.array([probability for _, probability in self._frames], np.float32)
        kept = _widened(probabilities >= _SPEECH, _MARGIN_FRAMES)
        lead = (max(0, _LEAD_FRAMES - self._onset), 0)
        frames = np.pad(frames[kept], (lead, (0, 0)))
        probabilities = np.pad(probabilities[kept], lead)
        return Utterance(
            pieces=tuple(piece.ravel() for piece in np.split(frames, list(_cuts(probabilities)))),
            start_s=(self._dropped + self._onset) * FRAME_S,
            duration_s=(self._last + 1 - self._onset) * FRAME_S,
            pause_s=self._longest_gap * FRAME_S,
            snr_db=_snr_db(frames, probabilities >= _FADING),
            clarity=float(probabilities.max()),
        )


def _widened(mask: _Mask, frames: int) -> _Mask:
    return np.convolve(mask, np.ones(2 * frames + 1))[frames:-frames] > 0


def _cuts(probabilities: Samples) -> Iterator[int]:
    """Where to divide a long utterance: in its clearest pauses."""
    shortest, longest = _PIECE_FRAMES
    talk = np.convolve(probabilities, np.ones(_BREATH_FRAMES), mode="same")
    cut = 0
    while len(talk) - cut > longest:
        first, last = cut + shortest, min(cut + longest, len(talk) - shortest)
        cut = first + int(talk[first:last].argmin())
        yield cut


def _snr_db(frames: Samples, is_speech: _Mask) -> float:
    low, high = (hz * FRAME // RATE_HZ for hz in _SPEECH_BAND_HZ)
    spectra = np.fft.rfft(frames * np.hanning(FRAME))[:, low:high]
    power = np.square(np.abs(spectra)).sum(axis=1)
    live = power > 0  # padding and a noise gate's silence say nothing of the noise under the words
    if not live.any():
        return 0.0
    background = power[live & ~_widened(is_speech, _EDGE_FRAMES)]
    enough = len(background) >= _FEWEST_NOISE_FRAMES
    noise = np.median(background) if enough else np.percentile(power[live], 5)
    ratio = max(float(power[is_speech].mean() / noise) - 1, 0.1)
    return min(10 * math.log10(ratio), _CLEAN_DB)
