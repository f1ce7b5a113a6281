"""Synthesis with pyttsx3 and espeak-ng.

pyttsx3 loses track of its utterances within a process, prints, and cannot be interrupted.
So each text gets a process of its own, started ahead so that no prompt waits for it.
"""

import json
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

import numpy as np
import soundfile

from voice.errors import VoiceError
from voice.samples import Samples
from voice.speech import espeak_process
from voice.speech.synthesis import NO_ESPEAK, STALL_S, stalled, trimmed

# Words per minute over short prompts, by espeak's rate, which goes no lower than 80.
_WPM_BY_RATE = {80: 96, 100: 113, 140: 158, 200: 223, 260: 288}

_Process = subprocess.Popen[bytes]


class Espeak:
    """A thread-safe synthesiser, which starts its process on first use."""

    def __init__(self) -> None:
        self._ready: _Process | None = None
        self._lock = threading.Lock()

    def render(self, text: str, wpm: float) -> Samples:
        rate = round(float(np.interp(wpm, list(_WPM_BY_RATE.values()), list(_WPM_BY_RATE))))
        return self.at_rate(text, rate)

    def at_rate(self, text: str, rate: int) -> Samples:
        """Renders at pyttsx3's own `rate`, which is not in real words per minute."""
        try:
            with self._lock, tempfile.TemporaryDirectory(prefix="heedful-") as folder:
                path = Path(folder, "speech.wav")
                self._order(json.dumps({"text": text, "rate": rate, "path": str(path)}))
                return trimmed(soundfile.read(path, dtype="float32")[0])
        except (OSError, subprocess.TimeoutExpired, soundfile.SoundFileError) as error:
            raise stalled("pyttsx3") from error

    def close(self) -> None:
        with self._lock:
            if self._ready:
                _end(self._ready)
            self._ready = None

    def _order(self, request: str) -> None:
        process, self._ready = self._ready or _launch(), None
        try:
            process.communicate(request.encode(), timeout=STALL_S)
        finally:
            _end(process)
            self._ready = _launch()
        if process.returncode == espeak_process.NO_ENGINE:
            raise VoiceError(NO_ESPEAK)


def _launch() -> _Process:
    return subprocess.Popen(
        [sys.executable, espeak_process.__file__],
        stdin=subprocess.PIPE,
        # Only a pipe lets `communicate` see the end at once; without one, it polls.
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        start_new_session=True,  # out of Ctrl-C's reach; it ends when its input closes
    )


def _end(process: _Process) -> None:
    with process:
        process.kill()
