import os
import subprocess
import sys

import pytest

from tests.virtual_audio import VirtualAudio

CHECK = """
from voice.devices import portaudio as devices
from voice import errors
try:
    devices.check()
except errors.VoiceError as error:
    raise SystemExit(str(error))
"""


def check(env, first=""):
    """All that a new process prints as it checks the devices."""
    command = [sys.executable, "-c", first + CHECK]
    done = subprocess.run(command, env=os.environ | env, capture_output=True, text=True, timeout=60)
    assert done.stdout == ""
    return done.stderr.splitlines()


def test_working_devices_pass_in_silence():
    with VirtualAudio() as audio:
        assert check(audio.env) == []


@pytest.mark.parametrize(
    ("variable", "device"), [("PULSE_SOURCE", "microphone"), ("PULSE_SINK", "speaker")]
)
def test_a_missing_device_is_named(variable, device):
    with VirtualAudio() as audio:
        (message,) = check(audio.env | {variable: "unplugged"})
    assert message.startswith(f"No {device} could be opened.")


def test_missing_portaudio_is_named():
    (message,) = check({}, first="import ctypes.util; ctypes.util.find_library = lambda _: None")
    assert "install libportaudio2" in message
