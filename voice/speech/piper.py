"""Synthesis with a Piper voice: phonemes from espeak-ng, and sound from an ONNX model."""

import json
import subprocess
import threading
from pathlib import Path

import numpy as np
import onnxruntime

from voice.errors import VoiceError
from voice.samples import VOICE_HZ, Resampler, Samples
from voice.speech.synthesis import NO_ESPEAK, STALL_S, stalled, trimmed

_NOISE = 0.333  # half of Piper's own: steadier, and as clear
# Words per minute over short prompts, by the length scale that gives them.
_WPM_BY_SCALE = {2.2: 84, 1.75: 103, 1.4: 126, 1.2: 143, 1.0: 166, 0.75: 203, 0.5: 280}


class Piper:
    """A thread-safe synthesiser. `model` is an .onnx file, with its .onnx.json beside it."""

    def __init__(self, model: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 2  # the person is waiting, and the ears are idle
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        options.enable_cpu_mem_arena = False  # it would keep the longest sentence's memory
        try:
            config = json.loads(Path(f"{model}.json").read_bytes())
            self._ids: dict[str, list[int]] = config["phoneme_id_map"]
            self._accent: str = config["espeak"]["voice"]
            self._rate_hz: int = config["audio"]["sample_rate"]
            self._speaker = {"sid": np.array([0])} if config["num_speakers"] > 1 else {}
            self._session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
        except Exception as error:  # onnxruntime's errors share no narrower base
            raise VoiceError(
                f"The Piper voice {model} or its .json file is missing or damaged. Fetch both "
                "again, or choose another voice."
            ) from error

    def render(self, text: str, wpm: float) -> Samples:
        rates, scales = list(_WPM_BY_SCALE.values()), list(_WPM_BY_SCALE)
        scale = np.interp(wpm, rates, scales)
        signs = (sign for sign in f"^{self._phonemes(text)}" if sign in self._ids)
        ids = [n for sign in signs for n in self._ids[sign] + self._ids["_"]] + self._ids["$"]
        inputs = {
            "input": np.array([ids]),
            "input_lengths": np.array([len(ids)]),
            "scales": np.array([_NOISE, scale, 0], np.float32),  # no randomness in its timing
        }
        run = onnxruntime.RunOptions()
        watchdog = threading.Timer(STALL_S, setattr, (run, "terminate", True))
        watchdog.start()
        try:
            samples = self._session.run(None, inputs | self._speaker, run)[0].ravel()
        except Exception as error:
            raise stalled("Piper") from error
        finally:
            watchdog.cancel()
        return trimmed(Resampler(self._rate_hz, VOICE_HZ).convert(samples))

    def close(self) -> None:
        """There is nothing to release."""

    def _phonemes(self, text: str) -> str:
        """Gets phonemes from espeak-ng, and restores the punctuation that it drops."""
        command = ["espeak-ng", "-q", "--ipa", "-v", self._accent, "--stdin"]
        try:
            done = subprocess.run(
                command,
                input=text.encode(),
                capture_output=True,
                check=True,
                timeout=STALL_S,
                start_new_session=True,  # out of Ctrl-C's reach
            )
        except FileNotFoundError as error:
            raise VoiceError(NO_ESPEAK) from error
        except (OSError, subprocess.SubprocessError) as error:
            raise stalled("espeak-ng") from error
        clauses = [line.strip() for line in done.stdout.decode().splitlines() if line.strip()]
        return ", ".join(clauses) + ("?" if text.rstrip("\"' ").endswith("?") else ".")
