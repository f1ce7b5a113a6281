import warnings

import pytest
from rasa.shared.core.events import BotUttered, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.training_data.message import Message

from agent.models.loading import import_rasa
from agent.models.nuf import fitting, models
from user_models.nuf.score import Cause, Exchange, Labelled

with warnings.catch_warnings(record=True):
    import_rasa()  # or every worker imports TensorFlow, just to collect this file
    from agent.components import handoff
    from agent.components.nuf import NufScorer

MISHEARD = [UserUttered("ninety two"), BotUttered("82."), BotUttered("Oil pressure?")]


def annotated(events, text, **config):
    """As in another bot, which has no `Understanding`."""
    tracker = DialogueStateTracker.from_events("ann", events)
    return NufScorer(config, None, None).process([Message({"text": text})], tracker)[0].data


def test_it_works_from_a_trackers_texts():
    assert handoff.NUF.get(annotated(MISHEARD, "no, 92")).cause is Cause.MISHEARD


@pytest.mark.parametrize("events", [[], [*MISHEARD, UserUttered("no, 92")]])
def test_there_is_no_score_without_a_response(events):
    assert handoff.NUF.get(annotated(events, "hello")) is None


def test_it_takes_a_model_from_the_sites_home(tmp_path, monkeypatch):
    monkeypatch.setenv("HEEDFUL_HOME", str(tmp_path))
    labels = [Labelled(Exchange("ninety two", "82. Oil pressure?", "no, 92"), 5.0)] * 20
    models.save(fitting.refine(models.shipped(), labels), tmp_path / "nuf.json")
    assert handoff.NUF.get(annotated(MISHEARD, "no, 92", model="nuf.json")).score > 4


def test_a_missing_model_is_named(tmp_path):
    data = annotated(MISHEARD, "no", model=str(tmp_path / "absent.json"))
    assert "absent.json" in repr(handoff.FAILURE.get(data))
