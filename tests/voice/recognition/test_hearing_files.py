import os
import subprocess
import sys

import numpy as np
import pytest
import soundfile
from scipy.signal import resample_poly

from voice.devices import audio_files
from voice.errors import VoiceError
from voice.hearing import Expectation, Rating
from voice.recognition.decoding import WhisperRecogniser
from voice.samples import RATE_HZ, silence


@pytest.mark.parametrize(
    ("rate_hz", "gains", "subtype"),
    [
        (8_000, [1], "PCM_U8"),
        (44_100, [0, 0.05], "PCM_24"),
        (48_000, [4, -4], "FLOAT"),
    ],
)
def test_hears_any_format(ears, anything, speech, tmp_path, rate_hz, gains, subtype):
    samples = resample_poly(audio_files.read(speech("minus eighteen point four")), rate_hz, RATE_HZ)
    soundfile.write(tmp_path / "a.wav", np.outer(samples, gains), rate_hz, subtype)
    heard = ears.hear_file(tmp_path / "a.wav", anything)
    assert (anything.rate(heard.text).meaning, heard.confidence >= 0.5) == ("-18.4", True)
    assert 0.8 < heard.duration_s < 3


def test_a_real_short_yes_is_sure(ears, anything, datasets):
    heard = ears.hear_file(datasets / "speech/an4/an251-fash-b.wav", anything)
    assert (anything.rate(heard.text).meaning, heard.confidence >= 0.5) == ("yes", True)


def test_a_long_dictation_is_heard_whole(ears, speech, tmp_path):
    parts = ["pump", "window", "ladder", "motor", "handle", "filter", "engine", "cable"]
    sounds = [
        audio_files.read(speech(f"Somebody should come and look at the {part} before the weekend"))
        for part in parts
    ]
    gaps = [silence(12 if part == "motor" else 0.7) for part in parts]
    together = [sound for pair in zip(sounds, gaps, strict=True) for sound in pair]
    soundfile.write(tmp_path / "note.wav", np.concatenate(together), RATE_HZ)
    heard = ears.hear_file(tmp_path / "note.wav", Expectation(lambda t: Rating(t, dictated=True)))
    assert [word for word in heard.text.lower().split() if word in parts] == parts
    assert heard.confidence >= 0.5


@pytest.mark.parametrize("seconds", [0, 0.001, 3])
@pytest.mark.parametrize("level", [0, 0.2])
def test_silence_and_hiss_are_no_speech(ears, anything, tmp_path, seconds, level):
    hiss = np.random.default_rng(0).normal(0, level, round(seconds * RATE_HZ))
    soundfile.write(tmp_path / "a.wav", hiss, RATE_HZ)
    assert ears.hear_file(tmp_path / "a.wav", anything).text == ""


def test_real_machines_are_no_speech(ears, anything, datasets):
    heard = {ears.hear_file(path, anything).text for path in datasets.glob("noise/*.wav")}
    assert heard == {""}


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, "no such file"),
        (lambda path: path.mkdir(), "not a file"),
        (os.mkfifo, "not a file"),
        (lambda path: path.touch(), "not readable audio"),
        (lambda path: path.write_text("RIFF and no more"), "not readable audio"),
        (lambda path: soundfile.write(path, np.zeros(121 * 8000), 8000), "limit .* 120 s"),
        (lambda path: soundfile.write(path, [np.nan], 8000, "FLOAT"), "not numbers"),
    ],
)
def test_an_unusable_file_is_refused_by_name(tmp_path, capfd, make, cause):
    make(tmp_path / "bad.wav")
    with pytest.raises(VoiceError, match=f"bad.wav.*{cause}"):
        audio_files.read(tmp_path / "bad.wav")
    assert capfd.readouterr() == ("", "")


def test_a_damaged_model_is_reported(tmp_path):
    with pytest.raises(VoiceError, match="Delete that folder"):
        WhisperRecogniser(tmp_path)


def test_hearing_files_does_not_load_portaudio():
    program = "import sys, voice.recognition.ears; sys.exit('sounddevice' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0


def test_the_longest_pause_between_words_is_measured(ears, anything, speech, tmp_path):
    first, second = (audio_files.read(speech(words)) for words in ("it reads fifty", "six"))
    soundfile.write(tmp_path / "a.wav", np.concatenate([first, silence(1.2), second]), RATE_HZ)

    assert 1 < ears.hear_file(tmp_path / "a.wav", anything).pause_s < 2
