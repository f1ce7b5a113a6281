"""A real microphone and speaker for tests, made by a private PulseAudio server."""

import functools
import json
import os
import shutil
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import onnxruntime
import pytest
import soundfile

from agent.models import hub

RATE_HZ = 16_000  # of recordings
_PATIENCE_S = 30  # for a step that takes a moment on an idle machine
_PROGRAMS = ("pulseaudio", "pactl", "paplay", "parec")
_ALSA_CONFIG = "pcm.default { type pulse }\nctl.default { type pulse }\n"
_SPEAKER = "module-null-sink sink_name=speaker rate=48000 norewinds=1"
_VOICE = "en/en_US/john/medium/en_US-john-medium.onnx"


class VirtualAudio:
    """Give `env` to a child process, and these devices are its defaults.

    With `echo`, the microphone hears the speaker.
    """

    def __init__(self, echo=False):
        self._room = "speaker" if echo else "microphone"

    def __enter__(self):
        if not all(map(shutil.which, _PROGRAMS)):
            pytest.skip("needs pulseaudio, pulseaudio-utils and libasound2-plugins")
        # Not pytest's folder: a socket's path must be short.
        self._folder = Path(tempfile.mkdtemp(prefix="pulse-"))
        (self._folder / "alsa.conf").write_text(_ALSA_CONFIG)
        self.env = {
            "PULSE_SERVER": f"unix:{self._folder}/socket",
            "PULSE_COOKIE": str(self._folder / "cookie"),
            "PULSE_SINK": "speaker",
            "PULSE_SOURCE": f"{self._room}.monitor",
            "ALSA_CONFIG_PATH": str(self._folder / "alsa.conf"),  # hides the real sound cards
        }
        try:
            self.plug_in()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *exception):
        self.unplug()
        shutil.rmtree(self._folder, ignore_errors=True)

    def speak(self, wav_path):
        """Plays a file into the microphone, and returns when it is over."""
        command = ["paplay", f"--device={self._room}", "--latency-msec=200", str(wav_path)]
        timeout = soundfile.info(wav_path).duration + _PATIENCE_S
        subprocess.run(command, env=os.environ | self.env, check=True, timeout=timeout)

    @contextmanager
    def record(self, wav_path):
        """Saves what the speaker plays during the `with` block, as 16 kHz mono."""
        command = ["parec", "--device=speaker.monitor", "--latency-msec=30", "--raw"]
        command += ["--format=s16le", f"--rate={RATE_HZ}", "--channels=1"]
        with tempfile.NamedTemporaryFile(dir=self._folder) as raw:
            size = lambda: Path(raw.name).stat().st_size  # noqa: E731
            with subprocess.Popen(command, env=os.environ | self.env, stdout=raw) as recorder:
                try:
                    _wait_until(size, "parec did not start")
                    yield
                    enough = size() + RATE_HZ // 2  # a quarter second more, for what is in transit
                    _wait_until(lambda: size() >= enough, "parec stopped")
                finally:
                    recorder.terminate()
            soundfile.write(wav_path, np.fromfile(raw.name, "<i2"), RATE_HZ)

    def remove_speaker(self):
        """As pulling out a USB device does: the server stays, and moves its streams."""
        (line,) = (line for line in self._pactl("list", "short", "modules") if "=speaker" in line)
        self._pactl("unload-module", line.split()[0])

    def add_speaker(self):
        self._pactl("load-module", *_SPEAKER.split())

    def plug_in(self):
        self._server = self._start_server()
        _wait_until(self._is_ready, "PulseAudio did not start")

    def unplug(self):
        """Takes both devices away without warning."""
        self._server.kill()
        self._server.wait()

    def _start_server(self):
        modules = [
            f"module-native-protocol-unix socket={self._folder}/socket auth-anonymous=1",
            "module-null-sink sink_name=microphone rate=48000 norewinds=1",
            _SPEAKER,
        ]
        command = ["pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1"]
        command += ["--use-pid-file=no", "--disable-shm=yes"]
        private = ("HOME", "XDG_CONFIG_HOME", "PULSE_RUNTIME_PATH", "PULSE_STATE_PATH")
        return subprocess.Popen(
            [*command, *(f"--load={module}" for module in modules)],
            env=os.environ | dict.fromkeys(private, str(self._folder)),
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )

    def _is_ready(self):
        return any("speaker" in line for line in self._pactl("list", "short", "sinks"))

    def _pactl(self, *command):
        options = {"env": os.environ | self.env, "capture_output": True, "text": True}
        return subprocess.run(["pactl", *command], **options).stdout.splitlines()


def synthetic_speech(phrase, wav_path):
    """Writes the phrase in a Piper voice, and returns the path. Give numbers in words.

    A phrase always gives the same sound. espeak's own voice would not do: Whisper mishears it.
    """
    session, config = _piper()
    command = ["espeak-ng", "-q", "--ipa", "-v", config["espeak"]["voice"], "--stdin"]
    clauses = subprocess.run(command, input=phrase.encode(), capture_output=True, check=True)
    phonemes = ", ".join(clauses.stdout.decode().strip().splitlines())
    table = config["phoneme_id_map"]
    ids = [n for sign in f"^{phonemes}." if sign in table for n in table[sign] + table["_"]]
    ids += table["$"]
    inputs = {
        "input": np.array([ids]),
        "input_lengths": np.array([len(ids)]),
        "scales": np.array([0, 1.15, 0], np.float32),  # no randomness, and unhurried
    }
    rate_hz = config["audio"]["sample_rate"]
    samples = session.run(None, inputs)[0].ravel()
    soundfile.write(wav_path, np.pad(samples, rate_hz // 10), rate_hz)
    return Path(wav_path)


@functools.cache
def _piper():
    model, config = (hub.fetch("rhasspy/piper-voices", _VOICE + end) for end in ("", ".json"))
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(model, options), json.loads(config.read_bytes())


def _wait_until(condition, failure):
    deadline = time.monotonic() + _PATIENCE_S
    while not condition():
        assert time.monotonic() < deadline, failure
        time.sleep(0.02)
