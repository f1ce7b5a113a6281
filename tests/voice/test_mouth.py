import signal
import threading
import time

import numpy as np
import pytest
import soundfile

from voice import espeak, espeak_process
from voice.errors import VoiceError
from voice.espeak import Espeak
from voice.mouth import Mouth
from voice.samples import silence

# Not among the prompts that the rate was calibrated on.
PROMPT = "Open the small door on the left and check the water level. Tell me when you are ready."


def test_the_speaker_says_the_reading(plug_in, ears, anything, tmp_path, capfd):
    audio = plug_in()
    with Mouth() as mouth, audio.record(tmp_path / "said.wav"):
        mouth.say("The temperature is -18.4 °F.", 160, 0.7)
    heard = ears.hear_file(tmp_path / "said.wav", anything)
    assert "-18.4 degrees fahrenheit" in anything.rate(heard.text).meaning
    assert capfd.readouterr() == ("", "")


def test_louder_has_room_and_a_repeat_is_not_rendered_again(plug_in, tmp_path, monkeypatch):
    audio, peaks = plug_in(), []
    with Mouth() as mouth:
        for volume in (0.7, 1.0):
            with audio.record(tmp_path / "said.wav"):
                mouth.say("Oil level?", 200, volume)
            peaks.append(np.abs(soundfile.read(tmp_path / "said.wav")[0]).max())
            monkeypatch.setattr(Espeak, "render", None)
    assert peaks[1] / peaks[0] == pytest.approx(2, rel=0.2)


def test_a_long_text_is_rendered_whole_in_passages(plug_in, monkeypatch):
    plug_in()
    passages = []
    monkeypatch.setattr(Espeak, "render", lambda _, text, wpm: passages.append(text) or silence(0))
    text = " ".join(f"Look at pump {number}." for number in range(100))
    with Mouth() as mouth:
        mouth.say(text, 170, 0.7)
    assert "".join(passages) == text
    assert all(len(passage) < 500 and passage.strip().endswith(".") for passage in passages)


def test_ctrl_c_silences_it(plug_in, tmp_path):
    audio = plug_in()
    with Mouth() as mouth:
        threading.Timer(1.5, signal.pthread_kill, (threading.get_ident(), signal.SIGINT)).start()
        with pytest.raises(KeyboardInterrupt):
            mouth.say(f"{PROMPT} " * 10, 170, 0.7)
        with audio.record(tmp_path / "draining.wav"):
            pass
        with audio.record(tmp_path / "after.wav"):
            pass
    assert not soundfile.read(tmp_path / "after.wav")[0].any()


@pytest.mark.parametrize("wpm", [100, 170, 260])
def test_the_rate_is_in_real_words_per_minute(wpm):
    with Espeak() as synthesiser:
        minutes = len(synthesiser.render(PROMPT, wpm)) / synthesiser.rate_hz / 60
    assert len(PROMPT.split()) / minutes == pytest.approx(wpm, rel=0.15)


def test_a_process_that_waited_for_its_text_keeps_the_rate():
    lengths = []
    with Espeak() as synthesiser:
        for _ in range(8):
            time.sleep(0.25)
            lengths.append(len(synthesiser.render("Steam pressure?", 100)))
    assert min(lengths) == pytest.approx(max(lengths), rel=0.02)


@pytest.mark.parametrize(
    ("program", "cause"),
    [
        (f"raise SystemExit({espeak_process.NO_ENGINE})", "install espeak-ng"),
        ("raise MemoryError", "gave no sound"),
    ],
)
def test_a_failing_synthesiser_is_reported(tmp_path, monkeypatch, program, cause):
    (tmp_path / "broken.py").write_text(program)
    monkeypatch.setattr(espeak_process, "__file__", str(tmp_path / "broken.py"))
    with Espeak() as synthesiser, pytest.raises(VoiceError, match=cause):
        synthesiser.render("Hello", 170)


def test_a_stalled_synthesiser_is_reported_and_replaced(monkeypatch):
    with Espeak() as synthesiser:
        synthesiser._ready.send_signal(signal.SIGSTOP)
        with monkeypatch.context() as patch, pytest.raises(VoiceError, match="no sound in"):
            patch.setattr(espeak, "_STALL_S", 0.2)
            synthesiser.render("Hello", 170)
        assert len(synthesiser.render("Hello", 170)) > 0
