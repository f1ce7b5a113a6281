"""The slots and the response that the layer adds to a bot's domain."""

from typing import Any

from user_models.nuf.score import Cause
from user_models.pace import USUAL_WPM
from user_models.skill import Detail

DETAIL = "heedful_detail"
VOCABULARY = "heedful_vocabulary"
RATE = "heedful_rate"
WPM = "heedful_wpm"
NUF = "heedful_nuf"
NUF_LOW = "heedful_nuf_low"
TROUBLE = "heedful_trouble"

TURN = "heedful_turn"  # private: what the pipeline tells the policy
SAYING = "heedful_saying"  # private: the words of the response below
SAY = "utter_heedful"


def _one_of(usual: str, *values: str) -> dict[str, Any]:
    return {"type": "categorical", "values": sorted({usual, *values}), "initial_value": usual}


SLOTS: dict[str, dict[str, Any]] = {
    DETAIL: _one_of(Detail.PLAIN.value, *(detail.value for detail in Detail)),
    VOCABULARY: _one_of("plain", "jargon"),
    RATE: _one_of("usual", "slow", "fast"),
    WPM: {"type": "any", "initial_value": USUAL_WPM},
    NUF: {"type": "any"},
    NUF_LOW: {"type": "bool", "initial_value": False},
    TROUBLE: _one_of("no_trouble", *(cause.value for cause in Cause)),
    TURN: {"type": "any"},
    SAYING: {"type": "any"},
}
