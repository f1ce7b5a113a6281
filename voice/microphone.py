"""The default microphone, as a SpeechRecognition audio source."""

from __future__ import annotations

import threading
import time
from collections import deque
from contextlib import ExitStack
from typing import Any

import numpy as np
from speech_recognition import AudioSource

from voice import devices
from voice.samples import FRAME, PCM_WIDTH, RATE_HZ, Resampler, Samples, silence, to_mono, to_pcm

_BACKLOG_BLOCKS = 1_500  # 30 s: outlasts a recognition, and bounds memory while nobody reads


class Microphone(AudioSource):  # type: ignore[misc]
    """Gives 16 kHz mono, whatever the device does.

    Keep it open for the whole conversation: opening takes long enough to clip an answer.
    """

    SAMPLE_RATE = RATE_HZ
    SAMPLE_WIDTH = PCM_WIDTH
    CHUNK = FRAME

    def __init__(self) -> None:
        self.stream: Microphone | None = None  # what SpeechRecognition reads from, while open
        self._closing = ExitStack()
        self._arrival = threading.Condition()
        self._blocks: deque[tuple[float, Samples]] = deque(maxlen=_BACKLOG_BLOCKS)

    def __enter__(self) -> Microphone:
        stream = self._closing.enter_context(devices.open_stream(devices.MICROPHONE, self._keep))
        self._device_hz = int(stream.samplerate)
        self.stream = self
        self.forget()
        return self

    def __exit__(self, *exception: object) -> None:
        self.stream = None
        self._closing.close()
        self._blocks.clear()

    def forget(self) -> None:
        """Drops all that was recorded until now, even what the device has yet to deliver."""
        if self.stream is None:
            raise RuntimeError("Use the microphone in a `with` statement.")
        self._since = time.monotonic()
        self._unread = silence(0)
        self._resampler = Resampler(self._device_hz, RATE_HZ)

    def read(self, size: int) -> bytes:
        """Waits for the next `size` samples."""
        while len(self._unread) < size:
            began, block = self._next_block()
            too_early = max(0, round((self._since - began) * self._device_hz))
            fresh = self._resampler.convert(to_mono(block)[too_early:])
            self._unread = np.concatenate([self._unread, fresh])
        samples, self._unread = self._unread[:size], self._unread[size:]
        return to_pcm(samples)

    def _next_block(self) -> tuple[float, Samples]:
        with self._arrival:
            if not self._arrival.wait_for(lambda: self._blocks, devices.STALL_S):
                raise devices.MICROPHONE.lost()
            return self._blocks.popleft()

    def _keep(self, block: Samples, _size: int, stamps: Any, _status: object) -> None:
        """Runs on PortAudio's thread, which reuses the block."""
        age_s = devices.latency_s(stamps.inputBufferAdcTime, stamps.currentTime)
        with self._arrival:
            self._blocks.append((time.monotonic() - age_s, block.copy()))
            self._arrival.notify()
