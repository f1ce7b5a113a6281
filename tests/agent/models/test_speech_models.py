import re
from concurrent.futures import ThreadPoolExecutor

import huggingface_hub
import pytest

from agent import folders
from agent.channels import voice_settings
from agent.cli.conversations import prepare
from agent.errors import AgentError
from agent.models import hub, speech_models
from tests.virtual_audio import synthetic_speech
from tests.voice.conftest import anything  # noqa: F401
from voice.recognition.decoding import WhisperRecogniser
from voice.recognition.ears import Ears


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr(folders, "cache", lambda: tmp_path / "cache")
    return tmp_path / "cache"


def test_two_first_uses_at_once_make_one_working_model(cache, monkeypatch, anything, tmp_path):  # noqa: F811
    with ThreadPoolExecutor() as pool:
        (folder,) = set(pool.map(lambda _: speech_models.whisper(), range(2)))
    assert list(cache.iterdir()) == [folder]
    speech = synthetic_speech("one hundred and five", tmp_path / "105.wav")
    heard = Ears(WhisperRecogniser(folder)).hear_file(speech, anything)
    assert anything.rate(heard.text).meaning == "105"
    monkeypatch.setattr(hub, "fetch", None)
    assert speech_models.whisper() == folder


def test_a_full_disk_leaves_no_half_model(cache, monkeypatch):
    def convert(*files):
        (files[-1] / "model.bin").write_text("half")
        raise OSError("No space left on device")

    monkeypatch.setattr(speech_models, "_convert", convert)
    with pytest.raises(AgentError, match="No space left"):
        speech_models.whisper()
    assert list(cache.iterdir()) == []


def test_a_voice_is_found_offline_after_the_repository_has_moved_on(tmp_path, monkeypatch):
    name, pinned = "en_US-john-medium", hub.REVISIONS["rhasspy/piper-voices"]
    repository = tmp_path / "models--rhasspy--piper-voices"
    model = repository / "snapshots" / pinned / "en/en_US/john/medium" / f"{name}.onnx"
    for file in model, model.with_suffix(".onnx.json"), repository / "refs/main":
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text("f" * 40)  # a later commit, which another voice was fetched from
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_OFFLINE", True)
    assert speech_models.piper(name) == model


def test_a_new_voice_is_fetched_from_the_pinned_commit(tmp_path, monkeypatch):
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", lambda *_, revision: revision)
    assert speech_models.piper("en_GB-cori-high").name == hub.REVISIONS["rhasspy/piper-voices"]
    assert all(re.fullmatch("[0-9a-f]{40}", commit) for commit in hub.REVISIONS.values())


def test_after_prepare_no_model_is_asked_for_again(runtime, monkeypatch):
    prepare()
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", None)
    prepare()
    with voice_settings.mouth() as mouth:
        assert len(mouth.sound_of("Ready.", 170).result())
