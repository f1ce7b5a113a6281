import numpy as np
import pytest

from agent.models.embedding import DIMENSIONS, embed


def test_paraphrases_lie_closer_than_strangers():
    asked = embed("say that again")
    assert asked @ embed("please repeat it") > asked @ embed("the pump is leaking") + 0.2


@pytest.mark.parametrize("text", ["", "word " * 400, "\ud83d half an emoji"], ids=range(3))
def test_any_text_gives_a_unit_vector(text):
    assert embed(text).shape == (DIMENSIONS,)
    assert np.linalg.norm(embed(text)) == pytest.approx(1, abs=1e-5)


def test_a_caller_cannot_spoil_the_cache():
    with pytest.raises(ValueError, match="read-only"):
        embed("hello")[0] = 0
