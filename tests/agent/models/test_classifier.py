import pytest

from agent.errors import AgentError
from agent.models.classifier import CommandClassifier

EXAMPLES = [
    ("say that again", "repeat"),
    ("repeat the question", "repeat"),
    ("hold on", "wait"),
    ("give me a second", "wait"),
    ("thank you", "thanks"),
    ("much appreciated", "thanks"),
]


@pytest.mark.parametrize("count", [4, 6], ids=["two intents", "three intents"])
def test_it_knows_a_paraphrase(count):
    intent, probability = CommandClassifier.train(EXAMPLES[:count])("Could you repeat that?")
    assert intent == "repeat"
    assert 0.5 < probability < 1


def test_it_is_the_same_after_loading(tmp_path):
    trained = CommandClassifier.train(EXAMPLES)
    trained.save(tmp_path / "model")
    assert CommandClassifier.load(tmp_path / "model")("one second") == trained("one second")


def test_a_damaged_model_says_what_to_do(tmp_path):
    CommandClassifier.train(EXAMPLES).save(tmp_path)
    for file in tmp_path.iterdir():
        file.write_bytes(file.read_bytes()[:100])
    with pytest.raises(AgentError, match="Train the model again"):
        CommandClassifier.load(tmp_path)


def test_one_intent_is_refused():
    with pytest.raises(AgentError, match="one intent"):
        CommandClassifier.train(EXAMPLES[:2])
