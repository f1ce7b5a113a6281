"""How long a pause must be to end a turn, given what was said and who said it."""

from voice.hearing import SURE, Expectation, Heard
from voice.listening.split_numbers import may_go_on
from voice.numerals import mentions_number
from voice.recognition.endings import may_open_correction

_FLUENT_PAUSE_S = 1.0  # a longer personal pause means that they tend to stop and think
_SHORTEST_PAUSE_S = (
    0.4  # 99 fluently spoken numbers in 100 have no such gap; recognition runs meanwhile
)
_ORDINARY_S = 0.8
_THINKING_S = 1.8  # added when more is surely coming
_NO_BARGE_IN_PAUSE_S = 1.8  # outlasts a pause for thought


def closing_pause_s(heard: Heard, expectation: Expectation, can_interrupt: bool) -> float:
    own_pause_s = expectation.pause_s
    if heard.ending == "trailing":
        return own_pause_s + _THINKING_S
    if may_go_on(heard.text):
        # On an open speaker, the "six" of "fifty ... six" would be lost under the reply.
        return own_pause_s if can_interrupt else max(own_pause_s, _NO_BARGE_IN_PAUSE_S)
    if heard.ending == "open" or heard.confidence < SURE or may_open_correction(heard.text):
        return own_pause_s
    if own_pause_s <= _FLUENT_PAUSE_S:
        return min(own_pause_s, _SHORTEST_PAUSE_S)
    return own_pause_s if expectation.wants_number or mentions_number(heard.text) else _ORDINARY_S
