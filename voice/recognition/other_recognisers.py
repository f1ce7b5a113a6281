"""The recognisers of SpeechRecognition that may take Whisper's place."""

from collections.abc import Mapping
from concurrent import futures
from importlib.util import find_spec
from threading import Thread

import speech_recognition
from msgspec import Struct

from voice.errors import VoiceError
from voice.hearing import DOUBTFUL, Expectation, Heard
from voice.numerals import mentions_number
from voice.recognition.endings import ending_of
from voice.samples import PCM_WIDTH, RATE_HZ, Samples, to_pcm
from voice.vad.utterance import Utterance

_TIMEOUT_S = 15  # for the whole exchange with a service
_QUIET_DB = 15  # below this signal-to-noise ratio, every number is confirmed
_UNSCORED = 0.7  # enough to store, unless this person has been misheard of late


class _Offer(Struct, frozen=True):
    package: str = ""  # that must be installed for it
    online: bool = False
    defaults: Mapping[str, object] = {}


# Only what is tested. Of the library's others, some cannot work, and one publishes the sound.
_OFFERED = {
    "sphinx": _Offer(package="pocketsphinx"),
    "google": _Offer(
        online=True,
        # The library's own address is not encrypted.
        defaults={"endpoint": "https://www.google.com/speech-api/v2/recognize"},
    ),
}


class NamedRecogniser:
    """`name` is what follows `recognize_`, and `options` are that method's keyword arguments."""

    def __init__(self, name: str, options: Mapping[str, object] | None = None) -> None:
        if (offer := _OFFERED.get(name)) is None:
            raise VoiceError(
                f"There is no recogniser named {name}. Choose whisper, {' or '.join(_OFFERED)}."
            )
        if offer.package and not find_spec(offer.package):
            raise VoiceError(
                f"The recogniser {name} is not installed. Run `pip install {offer.package}`."
            )
        library = speech_recognition.Recognizer()
        library.operation_timeout = 2 * _TIMEOUT_S  # for each read; it ends an abandoned exchange
        self._name = name
        self._method = getattr(library, f"recognize_{name}")
        self._options = {**offer.defaults, **(options or {})}
        self._timeout_s = _TIMEOUT_S if offer.online else None

    def recognise(self, utterance: Utterance, expectation: Expectation) -> Heard:
        pieces = [self._transcribe(piece) for piece in utterance.pieces]
        text = " ".join(words for words, _ in pieces if words)
        confidence = min(score for _, score in pieces)
        if utterance.snr_db < _QUIET_DB and mentions_number(text):
            confidence = min(confidence, DOUBTFUL)
        return Heard(text, confidence, ending=ending_of(text, expectation))

    def _transcribe(self, samples: Samples) -> tuple[str, float]:
        audio = speech_recognition.AudioData(to_pcm(samples), RATE_HZ, PCM_WIDTH)
        outcome: futures.Future[object] = futures.Future()

        def ask() -> None:
            try:
                outcome.set_result(self._method(audio, **self._options))
            except Exception as error:  # noqa: BLE001 - the caller's thread deals with it
                outcome.set_exception(error)

        Thread(target=ask, daemon=True).start()
        try:
            result = outcome.result(self._timeout_s)
        except futures.TimeoutError:
            raise VoiceError(
                f"The recogniser {self._name} took more than {self._timeout_s} s. Check the "
                "network, or choose whisper, which needs none."
            ) from None
        except speech_recognition.UnknownValueError:
            return "", DOUBTFUL
        except Exception as error:  # each recogniser raises its own library's errors
            raise VoiceError(
                f"The recogniser {self._name} failed: {str(error).rstrip('.')}. Check its options "
                "in config.yml, and that any service it uses is within reach."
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
