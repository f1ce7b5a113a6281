"""Synthesis with pyttsx3 and espeak-ng.

pyttsx3 loses track of its utterances within a process, prints, and cannot be interrupted.
So each text gets a process of its own, started ahead so that no prompt waits for it.
"""

from __future__ import annotations

import json
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
import soundfile

from voice import espeak_process
from voice.errors import VoiceError
from voice.samples import Samples

_STALL_S = 15.0  # the longest prompt renders in about a second
_AUDIBLE = 0.003  # of full scale

# Real words per minute over typical prompts, by espeak's rate, which goes no lower than 80.
# benchmarks/speaking.py checks them.
_WPM_BY_RATE = {80: 104, 90: 111, 120: 148, 160: 198, 210: 260}


class Espeak:
    """Turns text into sound."""

    rate_hz = 22_050  # pyttsx3 writes no other

    def __enter__(self) -> Espeak:
        self._ready = _launch()
        return self

    def __exit__(self, *exception: object) -> None:
        _end(self._ready)

    def render(self, text: str, wpm: int) -> Samples:
        """The speech, with no silence at either end."""
        rate = round(float(np.interp(wpm, list(_WPM_BY_RATE.values()), list(_WPM_BY_RATE))))
        with tempfile.TemporaryDirectory(prefix="heedful-") as folder:
            path = Path(folder, "speech.wav")
            try:
                _order(self._ready, json.dumps({"text": text, "rate": rate, "path": str(path)}))
            finally:
                _end(self._ready)
                self._ready = _launch()
            return _trimmed(_read(path))


def _launch() -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        [sys.executable, espeak_process.__file__],
        stdin=subprocess.PIPE,
        # Only a pipe lets `communicate` see the end at once; without one, it polls.
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        start_new_session=True,  # out of Ctrl-C's reach; it ends when its input closes
    )


def _order(process: subprocess.Popen[bytes], request: str) -> None:
    try:
        process.communicate(request.encode(), timeout=_STALL_S)
    except subprocess.TimeoutExpired as error:
        raise VoiceError(
            f"The speech synthesiser gave no sound in {_STALL_S:.0f} s. Start again, and if it "
            "recurs, reinstall espeak-ng."
        ) from error
    if process.returncode == espeak_process.NO_ENGINE:
        raise VoiceError("espeak-ng is not installed. Install it: sudo apt-get install espeak-ng")


def _end(process: subprocess.Popen[bytes]) -> None:
    with process:
        process.kill()


def _read(path: Path) -> Samples:
    try:
        samples: Samples = soundfile.read(path, dtype="float32")[0]
    except soundfile.SoundFileError as error:
        raise VoiceError(
            f"The speech synthesiser gave no sound. Check the free space in "
            f"{tempfile.gettempdir()}, and that `espeak-ng hello` works."
        ) from error
    return samples


def _trimmed(samples: Samples) -> Samples:
    """People answer when the voice stops, so the ears must not wait out a closing pause."""
    audible = np.flatnonzero(np.abs(samples) > _AUDIBLE)
    return samples[audible[0] : audible[-1] + 1] if len(audible) else samples[:0]
