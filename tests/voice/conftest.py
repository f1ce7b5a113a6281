import re

import pytest
from text_to_num import alpha2digit

from agent import speech_models
from tests.virtual_audio import VirtualAudio, synthetic_speech
from voice.ears import Ears
from voice.hearing import Expectation, Rating


@pytest.fixture(scope="session")
def ears():
    return Ears(speech_models.whisper())


@pytest.fixture(scope="session")
def anything():
    """Expects any words, and takes them at face value, with numbers in digits."""

    def rate(text):
        digits = alpha2digit(text.lower(), "en", threshold=0).replace("minus ", "-")
        return Rating(" ".join(re.findall(r"-?\w+(?:\.\d+)?", digits)) or None)

    return Expectation(rate)


@pytest.fixture
def speech(tmp_path):
    """Makes a file of synthetic speech."""
    return lambda phrase: synthetic_speech(phrase, tmp_path / f"{hash(phrase)}.wav")


@pytest.fixture
def plug_in(monkeypatch):
    """Starts virtual devices, and makes them this process's defaults."""
    started = []

    def start(**options):
        audio = VirtualAudio(**options).__enter__()
        started.append(audio)
        for name, value in audio.env.items():
            monkeypatch.setenv(name, value)
        import sounddevice

        # PortAudio lists the devices only as it starts.
        sounddevice._terminate()
        sounddevice._initialize()
        return audio

    yield start
    for audio in started:
        audio.__exit__()
