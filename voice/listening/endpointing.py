"""How long a pause must be to end a turn, given what was said and who said it."""

from voice.hearing import SURE, Expectation, Heard
from voice.listening.split_numbers import may_go_on
from voice.numerals import mentions_number
from voice.recognition.endings import may_open_correction

_BRISK_S = 1.0  # someone who is allowed more has been seen to stop and think
_AT_ONCE_S = 0.4  # 99 fluently spoken numbers in 100 have no such gap; recognition runs meanwhile
_ORDINARY_S = 0.8
_THINKING_S = 1.8  # added when more is surely coming
_UNRECOVERABLE_S = 1.8  # outlasts a pause for thought


def closing_pause_s(heard: Heard, expectation: Expectation, can_interrupt: bool) -> float:
    theirs = expectation.pause_s
    if heard.ending == "trailing":
        return theirs + _THINKING_S
    if may_go_on(heard.text):
        # On an open speaker, the "six" of "fifty ... six" would be lost under the reply.
        return theirs if can_interrupt else max(theirs, _UNRECOVERABLE_S)
    if heard.ending == "open" or heard.confidence < SURE or may_open_correction(heard.text):
        return theirs
    if theirs <= _BRISK_S:
        return min(theirs, _AT_ONCE_S)
    return theirs if expectation.wants_number or mentions_number(heard.text) else _ORDINARY_S
