"""Turns an utterance into text, and says how far to trust it."""

from voice.hearing import Expectation, Heard
from voice.samples import RATE_HZ, to_audio_data
from voice.utterance import Utterance
from voice.whisper import Whisper


def recognise(whisper: Whisper, utterance: Utterance, expectation: Expectation) -> Heard:
    texts, agreed, step = [], True, 26 * RATE_HZ
    for start in range(0, len(utterance.samples), step):
        encoding = whisper.encode(to_audio_data(utterance.samples[start : start + step]))
        plain = whisper.decode(encoding)[0].text
        prompted = whisper.decode(encoding, ", ".join(expectation.phrases) + ".")[0].text
        agreed &= expectation.rate(plain).meaning == expectation.rate(prompted).meaning
        texts.append(plain)
    return Heard(" ".join(texts), 0.9 if agreed and utterance.snr_db > 5 else 0.3)
