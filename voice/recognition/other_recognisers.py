"""Any recogniser that SpeechRecognition offers, in place of Whisper."""

from collections.abc import Mapping

import speech_recognition

from voice.errors import VoiceError
from voice.hearing import DOUBTFUL, Expectation, Heard
from voice.numerals import mentions_number
from voice.recognition.endings import ending_of
from voice.samples import PCM_WIDTH, RATE_HZ, Samples, to_pcm
from voice.vad.utterance import Utterance

_PREFIX = "recognize_"
_TIMEOUT_S = 15  # for a service's reply; SpeechRecognition would wait for ever
_QUIET_DB = 15  # below this signal-to-noise ratio, every number is confirmed
_UNSCORED = 0.7  # enough to store, unless this person has been misheard of late


class NamedRecogniser:
    """`name` is what follows `recognize_`, and `options` are that method's keyword arguments.

    Many of these send the sound to a service, so one is used only where a site names it.
    """

    def __init__(self, name: str, options: Mapping[str, object] | None = None) -> None:
        library = speech_recognition.Recognizer()
        library.operation_timeout = _TIMEOUT_S
        known = [each.removeprefix(_PREFIX) for each in dir(library) if each.startswith(_PREFIX)]
        if name not in known:
            raise VoiceError(f"There is no recogniser named {name}. Choose {', '.join(known)}.")
        self._name = name
        self._method = getattr(library, _PREFIX + name)
        self._options = dict(options or {})

    def recognise(self, utterance: Utterance, expectation: Expectation) -> Heard:
        pieces = [self._transcribe(piece) for piece in utterance.pieces]
        text = " ".join(words for words, _ in pieces if words)
        confidence = min(score for _, score in pieces)
        if utterance.snr_db < _QUIET_DB and mentions_number(text):
            confidence = min(confidence, DOUBTFUL)
        return Heard(text, confidence, ending=ending_of(text, expectation))

    def _transcribe(self, samples: Samples) -> tuple[str, float]:
        audio = speech_recognition.AudioData(to_pcm(samples), RATE_HZ, PCM_WIDTH)
        try:
            result = self._method(audio, **self._options)
        except speech_recognition.UnknownValueError:
            return "", DOUBTFUL
        except Exception as error:  # each recogniser raises its own library's errors
            raise VoiceError(
                f"The recogniser {self._name} failed: {str(error).rstrip('.')}. Check its options "
                "in config.yml, and that what it needs is installed and within reach."
            ) from error
        match result:
            case (str(text), float(confidence)):
                return text.strip(), confidence
            case str(text) | (str(text), _):
                return text.strip(), _UNSCORED
        raise VoiceError(
            f"The recogniser {self._name} gave no plain text. Remove any option, such as "
            "show_all, that changes what it returns."
        )
