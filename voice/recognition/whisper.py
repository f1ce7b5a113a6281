"""Offline recognition with Whisper, through CTranslate2."""

import json
import re
from pathlib import Path

import ctranslate2
import numpy as np
import numpy.typing as npt
import tokenizers
from faster_whisper.feature_extractor import FeatureExtractor
from faster_whisper.tokenizer import Tokenizer
from msgspec import Struct

from voice.errors import VoiceError
from voice.samples import RATE_HZ, Samples

DECODERS = 2  # that can run at once, on one copy of the weights and a thread each

_WINDOW_S = 30
_CLOSING_SILENCE_S = 1  # encoded with the speech; with less, it repeats itself more
_SILENCE_STRIDE = 2  # every other state does as well as all, for less; every third does not
_SILENT_LEVEL = -0.6  # what silence comes to in the spectrogram of a sound that peaks at `_PEAK`
_PEAK = 0.5  # of full scale: Whisper hears a faint recording worse than the same one amplified
_TOKENS_PER_S = 8  # more than anyone says, so it stops only a loop
_SPARE_TOKENS = 12
_PROMPT_TOKENS = 64  # a long prompt costs time, and gets recited
_MOST_TOKENS = 448  # the decoder's size
_BEAMS = 5  # cost a quarter more than one, and give the alternatives
# Whisper's defaults forbid these, which would turn -18 into 18, 7:30 into 7.30 and 1/2 into 12.
_PARTS_OF_NUMBERS = (" -", ":", "/")

_Floats = npt.NDArray[np.float32]


class Hypothesis(Struct, frozen=True):
    """One candidate transcript."""

    text: str
    log_probability: float  # of the whole text
    tokens: int
    finished: bool  # false when it ran on until it was stopped


class Encoding(Struct, frozen=True):
    """The encoder's output for a sound, which can be decoded many times."""

    states: _Floats
    seconds: float


class Whisper:
    """An English-only model, from a folder in CTranslate2's format."""

    def __init__(self, folder: Path) -> None:
        try:
            self._model = ctranslate2.models.Whisper(
                str(folder), compute_type="int8", intra_threads=1, inter_threads=DECODERS
            )
            vocabulary = tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json"))
            forbidden = json.loads((folder / "config.json").read_text())["suppress_ids"]
        except Exception as error:  # tokenizers raises nothing narrower
            raise VoiceError(
                f"The speech model in {folder} is missing or damaged. Delete that folder, and it "
                "will be made again."
            ) from error
        self._tokenizer = Tokenizer(vocabulary, multilingual=False)
        self._spectrogram = FeatureExtractor()
        shape = (len(self._spectrogram.mel_filters), self._spectrogram.nb_max_frames)
        self._silence = self._states(np.full(shape, _SILENT_LEVEL, np.float32))
        allowed = {self._tokenizer.encode(part)[0] for part in _PARTS_OF_NUMBERS}
        self._forbidden = [token for token in forbidden if token not in allowed]
        self._forbidden_in_words = forbidden + [
            token
            for spelling, token in vocabulary.get_vocab(with_added_tokens=False).items()
            if token < self._tokenizer.eot and re.search("[0-9]", spelling)
        ]

    def encode(self, samples: Samples) -> Encoding:
        """Encodes up to 30 s of sound.

        Whisper expects 30 s, and says a short answer twice unless it sees silence to the end.
        Encoding that silence is most of its cost, so it is encoded once and appended to each sound.
        """
        loud = samples * (_PEAK / (float(np.abs(samples).max()) or 1.0))
        padded = np.pad(loud, (0, _CLOSING_SILENCE_S * RATE_HZ))[: _WINDOW_S * RATE_HZ]
        own = self._states(self._spectrogram(padded, padding=0))
        states = np.concatenate([own, self._silence[:, own.shape[1] :: _SILENCE_STRIDE]], axis=1)
        return Encoding(states, len(samples) / RATE_HZ)

    def decode(self, encoding: Encoding, prompt: str = "", digits: bool = True) -> list[Hypothesis]:
        """The likeliest transcripts, best first, as if `prompt` had been said before.

        Without `digits`, numbers come out in the words that were spoken.
        """
        words = self._tokenizer
        before = [words.sot_prev, *words.encode(f" {prompt}")[-_PROMPT_TOKENS:]] if prompt else []
        start = [*before, words.sot, words.no_timestamps]
        budget = min(_SPARE_TOKENS + round(_TOKENS_PER_S * encoding.seconds), _MOST_TOKENS // 2)
        (result,) = self._model.generate(
            ctranslate2.StorageView.from_array(encoding.states),
            [start],
            beam_size=_BEAMS,
            num_hypotheses=_BEAMS,
            length_penalty=0,  # so that a score is a plain log probability
            # CTranslate2 writes at most half of this, and no more than the prompt leaves.
            max_length=min(max(2 * budget, len(start) + budget), _MOST_TOKENS),
            return_scores=True,
            suppress_tokens=self._forbidden if digits else self._forbidden_in_words,
        )
        return [
            Hypothesis(words.decode(ids).strip(), score, len(ids), len(ids) < budget)
            for ids, score in zip(result.sequences_ids, result.scores, strict=True)
        ]

    def _states(self, spectrogram: _Floats) -> _Floats:
        batch = np.ascontiguousarray(spectrogram[np.newaxis])
        return np.array(self._model.encode(ctranslate2.StorageView.from_array(batch)))
