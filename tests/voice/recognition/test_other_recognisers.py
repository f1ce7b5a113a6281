import json
import sys
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, HTTPServer

import numpy as np
import pytest
from speech_recognition.recognizers import google

from tests.virtual_audio import synthetic_speech
from voice.errors import VoiceError
from voice.recognition import other_recognisers
from voice.recognition.ears import Ears
from voice.recognition.other_recognisers import NamedRecogniser
from voice.vad.utterance import Utterance


class Service(BaseHTTPRequestHandler):
    """Answers as the service behind `recognize_google` does."""

    def do_POST(self):
        self.server.sound = self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response(self.server.status)
        self.end_headers()
        with suppress(ConnectionError):
            while not self.server.ready.wait(0.02):
                self.wfile.write(b"\n")
            self.wfile.write(json.dumps({"result": self.server.results}).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def service(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Service) as server:
        server.status, server.ready = 200, threading.Event()
        server.ready.set()
        server.results = [{"alternative": [{"transcript": "105", "confidence": 0.9}]}]
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.ready.set()
        server.shutdown()


@pytest.fixture
def hear(service, anything):
    def hear(snr_db=30, **options):
        endpoint = f"http://127.0.0.1:{service.server_port}/"
        recogniser = NamedRecogniser("google", {"endpoint": endpoint, "key": "none", **options})
        utterance = Utterance((np.full(8000, 0.1, np.float32),), 0, 0.5, snr_db, clarity=1)
        return recogniser.recognise(utterance, anything)

    return hear


def test_the_named_method_gets_the_sound_and_the_options(hear, service):
    heard = hear(with_confidence=True)
    assert (heard.text, heard.confidence, heard.ending) == ("105", 0.9, "complete")
    assert service.sound.startswith(b"fLaC")


def test_a_number_in_noise_is_confirmed(hear):
    assert hear(snr_db=8).confidence < 0.5 <= hear(snr_db=30).confidence


def test_no_words_are_silence(hear, service):
    service.results = []
    assert hear().text == ""


def test_a_failure_names_the_recogniser(hear, service):
    service.status = 500
    with pytest.raises(VoiceError, match="google failed"):
        hear()


@pytest.mark.parametrize(
    ("options", "cause"), [({"show_all": True}, "no plain text"), ({"tongue": "en"}, "tongue")]
)
def test_a_bad_option_is_reported(hear, options, cause):
    with pytest.raises(VoiceError, match=cause):
        hear(**options)


def test_the_time_limit_is_on_the_whole_exchange(hear, service, monkeypatch):
    monkeypatch.setattr(other_recognisers, "_TIMEOUT_S", 0.3)
    service.ready.clear()
    with pytest.raises(VoiceError, match="google took more than"):
        hear()


def test_speech_goes_to_google_encrypted(monkeypatch, anything):
    asked = []
    monkeypatch.setattr(google, "obtain_transcription", lambda r, timeout: asked.append(r) or "")
    utterance = Utterance((np.zeros(8000, np.float32),), 0, 0.5, 30, clarity=1)
    NamedRecogniser("google").recognise(utterance, anything)
    assert [request.type for request in asked] == ["https"]


@pytest.mark.parametrize("name", ["wisper", "amazon", "assemblyai", "tensorflow"])
def test_only_tested_recognisers_are_offered(name):
    with pytest.raises(VoiceError, match=rf"named {name}\. Choose whisper, sphinx or google"):
        NamedRecogniser(name)


def test_a_missing_package_is_named_before_anyone_speaks(monkeypatch):
    monkeypatch.setitem(sys.modules, "pocketsphinx", None)
    with pytest.raises(VoiceError, match="pip install pocketsphinx"):
        NamedRecogniser("sphinx")


def test_sphinx_hears_a_number(anything, tmp_path):
    pytest.importorskip("pocketsphinx")
    speech = synthetic_speech("one hundred and five", tmp_path / "105.wav")
    heard = Ears(NamedRecogniser("sphinx", {"language": "en-US"})).hear_file(speech, anything)
    assert anything.rate(heard.text).meaning == "105"
