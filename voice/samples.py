"""Sound as this package passes it around: mono floats from -1 to 1."""

import av
import numpy as np
import numpy.typing as npt

Samples = npt.NDArray[np.float32]

RATE_HZ = 16_000  # of everything heard: Silero and Whisper take no other
VOICE_HZ = 22_050  # of everything said: pyttsx3 writes no other
FRAME = 512  # samples that Silero judges at a time
FRAME_S = FRAME / RATE_HZ
PCM_WIDTH = 2  # bytes a sample, in what SpeechRecognition is given
_PCM_FULL_SCALE = 32_767


class Resampler:
    """Changes the rate of a sound that comes in blocks, with no click between them."""

    def __init__(self, from_hz: int, to_hz: int) -> None:
        self._from_hz, self._to_hz = from_hz, to_hz
        self._filter = av.AudioResampler(format="flt", layout="mono", rate=to_hz)

    def convert(self, block: Samples) -> Samples:
        """Resamples a block. About a millisecond is held back until the next one."""
        if not len(block) or self._from_hz == self._to_hz:
            return block
        row = np.ascontiguousarray(block, np.float32)[np.newaxis]
        frame = av.AudioFrame.from_ndarray(row, format="flt", layout="mono")
        frame.sample_rate = self._from_hz
        parts = [part.to_ndarray()[0] for part in self._filter.resample(frame)]
        return np.concatenate([silence(0), *parts])


def silence(seconds: float) -> Samples:
    return np.zeros(round(seconds * RATE_HZ), np.float32)


def to_mono(channels: Samples) -> Samples:
    """Averages the channels, or takes the loudest if averaging would cancel them out."""
    if channels.shape[1] == 1:
        return channels[:, 0]
    mean: Samples = channels.mean(axis=1)
    energies = np.square(channels).sum(axis=0)
    if np.square(mean).sum() < energies.max() / 2:
        return channels[:, energies.argmax()]
    return mean


def to_pcm(samples: Samples) -> bytes:
    return bytes(np.round(np.clip(samples, -1, 1) * _PCM_FULL_SCALE).astype("<i2"))


def from_pcm(pcm: bytes) -> Samples:
    return np.frombuffer(pcm, "<i2").astype(np.float32) / _PCM_FULL_SCALE
