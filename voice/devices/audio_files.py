"""Reads a recording, whatever its rate, channels and sample format."""

import os
import stat
from pathlib import Path

import numpy as np
import soundfile

from voice.errors import VoiceError
from voice.hearing import LONGEST_UTTERANCE_S
from voice.samples import RATE_HZ, Resampler, Samples, silence, to_mono

_BLOCK = 1 << 16  # frames read at a time, so that many channels need little memory


def read(path: str | Path) -> Samples:
    """Reads a recording as 16 kHz mono."""
    try:
        # Opening a pipe or a terminal would wait for ever.
        if not stat.S_ISREG(Path(path).stat().st_mode):
            raise VoiceError(f"{path} is not a file. Give the path of a WAV file.")
        with Path(path).open("rb") as file, soundfile.SoundFile(file) as sound:
            return _samples_of(sound, path)
    except OSError as error:
        cause = os.strerror(error.errno or 0).lower()
        raise VoiceError(f"Could not read {path}: {cause}. Check the path.") from error
    except (soundfile.SoundFileError, ValueError) as error:
        raise VoiceError(f"{path} is not readable audio. Give the path of a WAV file.") from error


def _samples_of(sound: soundfile.SoundFile, path: str | Path) -> Samples:
    seconds = sound.frames / sound.samplerate
    if seconds > LONGEST_UTTERANCE_S:
        raise VoiceError(
            f"{path} lasts {seconds:.1f} s, and the limit for one utterance is "
            f"{LONGEST_UTTERANCE_S} s. Split it into shorter files."
        )
    resampler = Resampler(sound.samplerate, RATE_HZ)
    parts = [silence(0)]
    for block in sound.blocks(_BLOCK, dtype="float32", always_2d=True):
        if not np.isfinite(block).all():
            raise VoiceError(f"{path} holds samples that are not numbers. Record it again.")
        parts.append(resampler.convert(to_mono(block)))
    samples = np.concatenate(parts)
    # Float files may go beyond full scale, and clipping them would distort the speech.
    return samples / max(1.0, float(np.abs(samples).max(initial=0)))
