"""Decides how to decode an utterance, given what is expected."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from voice import doubt
from voice.endings import ending_of
from voice.hearing import Expectation, Heard
from voice.samples import Samples, to_audio_data
from voice.utterance import Utterance
from voice.whisper import Encoding, Hypothesis, Whisper

# Shows Whisper how to spell numbers out. It is the same for every step and every person, and
# has each digit about once, so it leans towards no reading.
_NUMBERS_IN_WORDS = (
    "Twenty six. One oh seven. Minus three point eight. Nine hundred forty five. Zero."
)
_PEAK = 0.5  # of full scale: Whisper hears a faint recording worse than the same one amplified


class WhisperRecogniser:
    """The default recogniser, which needs no network."""

    def __init__(self, folder: Path) -> None:
        self._whisper = Whisper(folder)

    def recognise(self, utterance: Utterance, expectation: Expectation) -> Heard:
        heard = recognise(self._whisper, utterance, expectation)
        return replace(heard, ending=ending_of(heard.text, expectation))


def recognise(whisper: Whisper, utterance: Utterance, expectation: Expectation) -> Heard:
    """The text and the confidence. The text is empty if nobody spoke after all."""
    vocabulary = f"{', '.join(expectation.phrases)}." if expectation.phrases else ""
    if len(utterance.pieces) > 1:
        return _recognise_long(whisper, utterance, expectation, vocabulary)
    encoding = _encode(whisper, utterance.pieces[0])
    first = _tidy(whisper.decode(encoding, vocabulary))
    if expectation.rate(first[0].text).dictated:
        return doubt.dictation(first[:1], utterance)
    if expectation.wants_number or doubt.mentions_number(first[0].text):
        # In digits, "fifty-six oh five" often comes out as 56.05, and "four four" as 444.
        second = whisper.decode(encoding, _NUMBERS_IN_WORDS, digits=False)
    else:
        second = whisper.decode(encoding) if vocabulary else first
    return doubt.choose(first, _tidy(second), expectation.rate, utterance)


def _recognise_long(
    whisper: Whisper, utterance: Utterance, expectation: Expectation, vocabulary: str
) -> Heard:
    pieces = [
        _tidy(whisper.decode(_encode(whisper, piece), vocabulary))[0] for piece in utterance.pieces
    ]
    heard = doubt.dictation(pieces, utterance)
    if expectation.rate(heard.text).dictated:
        return heard
    # A value picked out of so much talk has had no second decode to check it.
    return replace(heard, confidence=min(heard.confidence, doubt.DOUBTFUL))


def _encode(whisper: Whisper, samples: Samples) -> Encoding:
    peak = float(np.abs(samples).max()) or 1.0
    return whisper.encode(to_audio_data(samples * (_PEAK / peak)))


def _tidy(decode: list[Hypothesis]) -> list[Hypothesis]:
    return [replace(each, text=_without_opening_dash(each.text)) for each in decode]


def _without_opening_dash(text: str) -> str:
    """Subtitles open a line with a dash, but before a number it is how Whisper writes "minus"."""
    rest = text.lstrip("-\u2013\u2014\u2212 ")
    if rest == text or not doubt.mentions_number(rest.partition(" ")[0]):
        return rest
    return f"minus {rest}" if rest[0].isalpha() else f"-{rest}"
