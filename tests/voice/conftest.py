import re

import pytest
from text_to_num import alpha2digit

from agent.channels import voice_settings
from agent.channels.voice_settings import VoiceSettings
from tests.virtual_audio import VirtualAudio, synthetic_speech
from voice.devices import portaudio as devices
from voice.hearing import Expectation, Rating


@pytest.fixture(scope="session")
def ears():
    return voice_settings.ears(VoiceSettings())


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
        devices.rescan()
        return audio

    yield start
    for audio in started:
        audio.__exit__()


@pytest.fixture(scope="session")
def mouth():
    with voice_settings.mouth(VoiceSettings()) as mouth:
        yield mouth
