"""Opens the default microphone and speaker through PortAudio, quietly, or says why not."""

import ctypes
import functools
import os
import platform
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from voice.errors import VoiceError

STALL_S = 3.0  # a device that moves no sound for so long is gone
_BLOCK_S = 0.02
_BUFFER_S = 0.08  # outlasts the waits of a Python callback on a busy machine
_LONGEST_LATENCY_S = 0.5  # Bluetooth stays under it; a driver that reports more is mistaken
_COMMON_RATES_HZ = (48_000, 44_100)


@dataclass(frozen=True)
class Role:
    """What a device is used for."""

    name: str
    direction: str  # as sounddevice calls it
    stream_class: str
    best_rate_hz: int  # the one that needs no resampling

    def missing(self) -> VoiceError:
        return VoiceError(
            f"No {self.name} could be opened. Plug one in, choose it as the default in the "
            "system's sound settings, and close any program that holds it."
        )

    def lost(self) -> VoiceError:
        return VoiceError(f"The {self.name} stopped working. Plug it in again, then start again.")


MICROPHONE = Role("microphone", "input", "InputStream", 16_000)
SPEAKER = Role("speaker", "output", "OutputStream", 22_050)


def check() -> None:
    """Raises VoiceError unless the default microphone and speaker both open and start."""
    with open_stream(MICROPHONE, lambda *_: None):
        pass
    with open_stream(SPEAKER, lambda block, *_: block.fill(0)):
        pass


@contextmanager
def open_stream(role: Role, callback: Callable[..., None]) -> Iterator[Any]:
    """A running sounddevice stream of floats, in the first format that the device takes."""
    with _c_libraries_muted():
        stream = _start(role, callback)
        try:
            yield stream
        finally:
            stream.close(ignore_errors=True)


def latency_s(earlier: float, later: float) -> float:
    """The time between two of PortAudio's stamps, which some drivers leave at zero."""
    gap = later - earlier
    return min(gap, _LONGEST_LATENCY_S) if earlier and later and gap > 0 else 0.0


def _start(role: Role, callback: Callable[..., None]) -> Any:
    sounddevice = _sounddevice()
    try:
        device = sounddevice.query_devices(kind=role.direction)
    except (sounddevice.PortAudioError, ValueError) as error:
        raise role.missing() from error
    for rate_hz, channels in _formats(role, device):
        stream = None
        try:
            stream = getattr(sounddevice, role.stream_class)(
                samplerate=rate_hz,
                channels=channels,
                dtype="float32",
                blocksize=round(rate_hz * _BLOCK_S),
                latency=_BUFFER_S,
                callback=callback,
            )
            stream.start()
            return stream
        except sounddevice.PortAudioError:
            if stream is not None:
                stream.close(ignore_errors=True)
    raise role.missing()


def _formats(role: Role, device: dict[str, Any]) -> list[tuple[int, int]]:
    rates = dict.fromkeys([role.best_rate_hz, int(device["default_samplerate"]), *_COMMON_RATES_HZ])
    counts = dict.fromkeys([1, 2, device[f"max_{role.direction}_channels"]])
    return [(rate, count) for count in counts for rate in rates]


def _sounddevice() -> Any:
    """Imported late: the import loads PortAudio, which hearing a file does without."""
    try:
        import sounddevice
    except OSError as error:
        raise VoiceError(
            "PortAudio is not installed. Install it: sudo apt-get install libportaudio2"
        ) from error
    except Exception as error:  # its PortAudioError cannot be named until the import succeeds
        raise VoiceError(
            f"The sound system did not start ({error}). Check the system's sound settings."
        ) from error
    return sounddevice


@contextmanager
def _c_libraries_muted() -> Iterator[None]:
    """ALSA and PortAudio print to C's `stderr` from threads of their own, at any time.

    glibc lets that variable be assigned. Python writes to descriptor 2 directly, so unlike a
    redirection this hides none of our own messages.
    """
    if platform.libc_ver()[0] != "glibc":
        yield
        return
    stderr = ctypes.c_void_p.in_dll(ctypes.CDLL(None), "stderr")
    before, stderr.value = stderr.value, _c_null_file()
    try:
        yield
    finally:
        stderr.value = before


@functools.cache
def _c_null_file() -> int:
    fopen = ctypes.CDLL(None).fopen
    fopen.restype = ctypes.c_void_p
    return int(fopen(os.devnull.encode(), b"we"))
