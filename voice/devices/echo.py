"""Detects the agent's own voice in the microphone's sound."""

from collections import deque

import numpy as np

from voice.samples import FRAME, RATE_HZ, VOICE_HZ, Resampler, Samples

_KEPT_S = 4.0  # of the microphone's sound
_LONGEST_LAG_S = 1.0  # a Bluetooth speaker's and a network's delays together
_BAND_HZ = (200, 6_000)  # what any loudspeaker passes
_WHITENING = 0.9  # 1 compares phases alone; a little less keeps empty bands from counting
_PEAK_THRESHOLD = (
    12.0  # standard deviations; between two different voices the best lag stays under it
)
_MIN_CORRELATION = (
    0.03  # correlation; a leak 30 dB under the rest of the sound is not what was heard
)


class Echo:
    """Keeps the last few seconds of played and recorded sound, on the microphone's clock."""

    def __init__(self) -> None:
        self._heard: deque[Samples] = deque(maxlen=round(_KEPT_S * RATE_HZ / FRAME))
        self._played: deque[tuple[int, Samples]] = deque()  # each with the sample it starts at
        self._now = self._queue_end = 0

    @property
    def now_s(self) -> float:
        return self._now / RATE_HZ

    @property
    def voice_end_s(self) -> float:
        """When the last of the voice was handed to the speaker, or will be."""
        start, samples = self._played[-1] if self._played else (0, ())
        return (start + len(samples)) / RATE_HZ

    def heard(self, frame: Samples) -> None:
        self._heard.append(frame)
        self._now += len(frame)

    def played(self, samples: Samples, is_voice: bool) -> None:
        start = max(self._now, self._queue_end)
        self._queue_end = start + round(len(samples) * RATE_HZ / VOICE_HZ)
        if is_voice:
            self._played.append((start, Resampler(VOICE_HZ, RATE_HZ).convert(samples)))
        oldest = self._now - (_KEPT_S + _LONGEST_LAG_S) * RATE_HZ
        while self._played and self._played[0][0] + len(self._played[0][1]) < oldest:
            self._played.popleft()

    def stopped(self) -> None:
        self._queue_end = self._now
        self._played = deque(
            (start, samples[: self._now - start])
            for start, samples in self._played
            if start < self._now
        )

    def lag_s(self, since_s: float = 0.0) -> float | None:
        """The echo's delay in the sound recorded since `since_s`, or None if there is no echo."""
        length = min(self._now - round(since_s * RATE_HZ), len(self._heard) * FRAME)
        reach = round(_LONGEST_LAG_S * RATE_HZ)
        voice = self._voice(self._now - length - reach)
        if length <= 0 or not voice.any():
            return None
        lag = _lag(np.concatenate(self._heard)[-length:], voice)
        return None if lag is None else lag / RATE_HZ

    def _voice(self, since: int) -> Samples:
        voice = np.zeros(self._now - since, np.float32)
        for start, samples in self._played:
            part = samples[max(0, since - start) : max(0, self._now - start)]
            voice[max(0, start - since) :][: len(part)] = part
        return voice


def _lag(heard: Samples, voice: Samples) -> int | None:
    """Estimates the delay by whitened cross-correlation (GCC-PHAT), which resists reverberation.

    The two end together, and `voice` begins earlier by the longest lag.
    """
    reach, size = len(voice) - len(heard), 1 << len(voice).bit_length()
    hz = np.fft.rfftfreq(size, 1 / RATE_HZ)
    band = (hz >= _BAND_HZ[0]) & (hz <= _BAND_HZ[1])
    ours, theirs = np.fft.rfft(voice, size) * band, np.fft.rfft(_faded(heard), size) * band
    cross = ours * theirs.conj()
    match = np.abs(np.fft.irfft(cross / (np.abs(cross) ** _WHITENING + 1e-12))[: reach + 1])
    best = int(match.argmax())
    nearby = match[max(0, best - RATE_HZ // 20) : best + RATE_HZ // 20]
    if match[best] <= _PEAK_THRESHOLD * np.sqrt(np.mean(nearby**2)):
        return None
    copy, whole = np.fft.irfft(ours)[best:][: len(heard)], np.fft.irfft(theirs)[: len(heard)]
    if abs(copy @ whole) < _MIN_CORRELATION * np.linalg.norm(copy) * np.linalg.norm(whole):
        return None
    return reach - best


def _faded(samples: Samples) -> Samples:
    """Fades both ends, because a sharp edge would match any click in the voice."""
    steps = np.arange(len(samples))
    return np.asarray(samples * np.minimum(np.minimum(steps, steps[::-1]) / 160, 1), np.float32)
