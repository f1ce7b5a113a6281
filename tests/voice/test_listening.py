import signal
import threading
from contextlib import contextmanager
from dataclasses import replace

import numpy as np
import pytest
import soundfile
import speech_recognition

from voice import audio_files
from voice.errors import VoiceError
from voice.microphone import Microphone
from voice.mouth import Mouth
from voice.samples import RATE_HZ, silence, to_pcm


class Tape:
    """Stands in for the microphone where a test must know just when each sound comes."""

    def __init__(self, *sounds):
        self._samples = np.concatenate(sounds)
        self._at = 0

    @property
    def played_s(self):
        return self._at / RATE_HZ

    def forget(self):
        pass

    def read(self, size):
        self._at += size
        return to_pcm(self._samples.take(range(self._at - size, self._at), mode="wrap"))


@contextmanager
def soon(action, *arguments):
    timer = threading.Timer(0.3, action, arguments)
    timer.start()
    try:
        yield
    finally:
        timer.join()


def test_a_short_pause_is_waited_out_and_a_long_one_ends_the_turn(ears, anything, speech):
    oil, low, later = (audio_files.read(speech(s)) for s in ("the oil level", "is normal", "stop"))
    tape = Tape(silence(2), oil, silence(0.7), low, silence(2), later, silence(5))
    heard = ears.listen(tape, replace(anything, pause_s=1.5))
    assert anything.rate(heard.text).meaning == "the oil level is normal"
    assert heard.delay_s == pytest.approx(2.1, abs=0.25)
    assert heard.duration_s == pytest.approx((len(oil) + len(low)) / RATE_HZ + 0.5, abs=0.5)


def test_the_wait_ends_in_steady_noise(ears, anything):
    tape = Tape(np.random.default_rng(0).normal(0, 0.1, 5 * RATE_HZ))
    assert ears.listen(tape, replace(anything, wait_s=4)).text == ""
    assert tape.played_s == pytest.approx(4, abs=0.1)


def test_endless_talk_is_cut_off_and_doubted(ears, anything, speech):
    tape = Tape(audio_files.read(speech("and then we all went back to the office for lunch")))
    heard = ears.listen(tape, replace(anything, wants_number=True))
    assert heard.confidence < 0.5
    assert tape.played_s == pytest.approx(30, abs=1)


def test_hears_a_device_that_only_does_48_khz_stereo(plug_in, ears, anything, speech, monkeypatch):
    audio = plug_in()
    import sounddevice

    def fussy(real=sounddevice.InputStream, **options):
        if (options["samplerate"], options["channels"]) != (48_000, 2):
            raise sounddevice.PortAudioError("Invalid sample rate")
        return real(**options)

    monkeypatch.setattr(sounddevice, "InputStream", fussy)
    wav = speech("one hundred and five")
    with Microphone() as microphone, soon(audio.speak, wav):
        assert anything.rate(ears.listen(microphone, anything).text).meaning == "105"


def test_hears_the_answer_and_not_its_own_prompt(plug_in, ears, anything, speech):
    audio = plug_in(echo=True)
    wav = speech("forty two point five")
    with Mouth() as mouth, Microphone() as microphone:
        mouth.say("Is the pressure ninety?", 200, 1.0)
        assert ears.listen(microphone, replace(anything, wait_s=1)).text == ""
        mouth.say("Is the pressure ninety?", 200, 1.0)
        with soon(audio.speak, wav):
            assert anything.rate(ears.listen(microphone, anything).text).meaning == "42.5"


def test_speech_from_the_first_instant_is_heard_whole(ears, anything, speech):
    tight = np.trim_zeros(audio_files.read(speech("fifteen")))
    assert anything.rate(ears.listen(Tape(tight, silence(3)), anything).text).meaning == "15"


def test_speech_recognition_can_record_from_the_microphone(plug_in, speech, tmp_path):
    audio = plug_in()
    soundfile.write(tmp_path / "hum.wav", 0.5 * np.sin(np.arange(2 * RATE_HZ) / 5), RATE_HZ)
    with Microphone() as microphone:
        audio.speak(tmp_path / "hum.wav")
        sound = speech_recognition.Recognizer().record(microphone, duration=2)
    assert np.frombuffer(sound.get_raw_data(), "<i2").max() == pytest.approx(2**14, rel=0.2)


def test_ctrl_c_ends_an_endless_wait(plug_in, ears, anything):
    plug_in()
    interrupt = soon(signal.pthread_kill, threading.get_ident(), signal.SIGINT)
    with Microphone() as microphone, pytest.raises(KeyboardInterrupt), interrupt:
        ears.listen(microphone, replace(anything, wait_s=float("inf")))


def test_lost_devices_are_reported_without_chatter(plug_in, ears, anything, capfd):
    audio = plug_in()
    with Mouth() as mouth, Microphone() as microphone:
        with soon(audio.unplug), pytest.raises(VoiceError, match="microphone stopped"):
            ears.listen(microphone, anything)
        with pytest.raises(VoiceError, match="speaker stopped"):
            mouth.say("Hello.", 170, 0.7)
    assert capfd.readouterr() == ("", "")
