"""The default speaker."""

from __future__ import annotations

import threading
import time
from contextlib import ExitStack
from typing import Any

from voice import devices
from voice.samples import Resampler, Samples, silence


class Speaker:
    """Plays silence between sounds: a device that is let sleep swallows the next first word."""

    def __init__(self) -> None:
        self._closing = ExitStack()
        self._progress = threading.Condition()
        self._unplayed = silence(0)
        self._heard_at = 0.0  # when the last sample handed over leaves the device

    def __enter__(self) -> Speaker:
        stream = self._closing.enter_context(devices.open_stream(devices.SPEAKER, self._fill))
        self._device_hz = int(stream.samplerate)
        return self

    def __exit__(self, *exception: object) -> None:
        self._closing.close()

    def play(self, samples: Samples, rate_hz: int) -> None:
        """Returns as the sound ends: sooner, the ears would hear it; later, they miss a reply."""
        samples = Resampler(rate_hz, self._device_hz).convert(samples)
        try:
            with self._progress:
                self._unplayed = samples
                while len(self._unplayed):
                    if not self._progress.wait(devices.STALL_S):
                        raise devices.SPEAKER.lost()
            time.sleep(max(0.0, self._heard_at - time.monotonic()))
        finally:
            self.stop()

    def stop(self) -> None:
        """Cuts the sound short. Any thread may call it."""
        with self._progress:
            self._unplayed = silence(0)

    def _fill(self, block: Samples, size: int, stamps: Any, _status: object) -> None:
        """Runs on PortAudio's thread."""
        block.fill(0)
        with self._progress:
            part, self._unplayed = self._unplayed[:size], self._unplayed[size:]
            if len(part):
                block[: len(part)] = part[:, None]
                queued_s = devices.latency_s(stamps.currentTime, stamps.outputBufferDacTime)
                self._heard_at = time.monotonic() + queued_s + len(part) / self._device_hz
            self._progress.notify_all()
