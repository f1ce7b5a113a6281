"""Watches a virtual device from outside, as a person with a stopwatch would."""

import os
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from benchmarks._recordings import BLOCK
from voice.samples import PCM_WIDTH, RATE_HZ, from_pcm

_TONES_HZ = (1_000, 2_400)  # left out, so that a tone is not taken for a word
_VOICED = 0.01  # RMS, of full scale; a tenth of a quiet voice's peaks


@contextmanager
def tap(device: str) -> Iterator[list[float]]:
    """A list that grows by the time of each 10 ms in which the device carries a voice."""
    command = ["parec", f"--device={device}.monitor", "--latency-msec=10", "--raw"]
    command += ["--format=s16le", f"--rate={RATE_HZ}", "--channels=1"]
    hz, times = np.fft.rfftfreq(BLOCK, 1 / RATE_HZ), []
    kept = (hz < _TONES_HZ[0]) | (hz > _TONES_HZ[1])

    def follow() -> None:
        while len(pcm := recorder.stdout.read(BLOCK * PCM_WIDTH)) == BLOCK * PCM_WIDTH:
            spectrum = np.fft.rfft(from_pcm(pcm) * np.hanning(BLOCK))[kept]
            if 2.3 * np.linalg.norm(spectrum) / BLOCK > _VOICED:  # 2.3 undoes window and halving
                times.append(time.monotonic())

    with subprocess.Popen(command, env=os.environ, stdout=subprocess.PIPE) as recorder:
        follower = threading.Thread(target=follow, name="tap")
        follower.start()
        try:
            yield times
        finally:
            recorder.terminate()
            follower.join()
