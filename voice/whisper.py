"""Offline recognition with Whisper, through CTranslate2."""

import json
import math
import re
from dataclasses import dataclass
from pathlib import Path

import ctranslate2
import numpy as np
import tokenizers
from faster_whisper.feature_extractor import FeatureExtractor
from faster_whisper.tokenizer import Tokenizer
from speech_recognition import AudioData

from voice.errors import VoiceError
from voice.samples import RATE_HZ, from_audio_data

_SHORTEST_WINDOW_S = 10  # a fifth of the cost of Whisper's 30 s; with less, it loops
_LONGEST_WINDOW_S = 30
_CLOSING_SILENCE_S = 4  # tells Whisper that the speech is over
_TOKENS_PER_S = 8  # more than anyone says, so it stops only a loop
_SPARE_TOKENS = 12
_PROMPT_TOKENS = 64  # a long prompt costs time, and gets recited
_MOST_TOKENS = 448  # the decoder's size
_BEAMS = 5  # cost a quarter more than one, and show the rivals
# Whisper's defaults forbid these, which would turn -18 into 18, 7:30 into 7.30 and 1/2 into 12.
_PARTS_OF_NUMBERS = (" -", ":", "/")


@dataclass(frozen=True)
class Hypothesis:
    """One way to write down a sound."""

    text: str
    log_probability: float  # of the whole text
    tokens: int
    finished: bool  # false when it ran on until it was stopped


@dataclass(frozen=True)
class Encoding:
    """The costly half of recognition, which can be decoded many times."""

    states: ctranslate2.StorageView
    seconds: float


class Whisper:
    """An English-only model, from a folder in CTranslate2's format."""

    def __init__(self, folder: Path) -> None:
        try:
            self._model = ctranslate2.models.Whisper(
                str(folder), compute_type="int8", intra_threads=1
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
        allowed = {self._tokenizer.encode(part)[0] for part in _PARTS_OF_NUMBERS}
        self._forbidden = [token for token in forbidden if token not in allowed]
        self._forbidden_in_words = forbidden + [
            token
            for spelling, token in vocabulary.get_vocab(with_added_tokens=False).items()
            if token < self._tokenizer.eot and re.search("[0-9]", spelling)
        ]

    def encode(self, audio: AudioData) -> Encoding:
        """Takes up to 30 s."""
        samples = from_audio_data(audio)
        seconds = len(samples) / RATE_HZ
        window_s = max(_SHORTEST_WINDOW_S, math.ceil(seconds) + _CLOSING_SILENCE_S)
        padded = np.pad(samples, (0, min(window_s, _LONGEST_WINDOW_S) * RATE_HZ - len(samples)))
        features = np.ascontiguousarray(self._spectrogram(padded, padding=0)[np.newaxis])
        return Encoding(self._model.encode(ctranslate2.StorageView.from_array(features)), seconds)

    def decode(self, encoding: Encoding, prompt: str = "", digits: bool = True) -> list[Hypothesis]:
        """The likeliest transcripts, best first, as if `prompt` had been said before.

        Without `digits`, numbers come out in the words that were spoken.
        """
        words = self._tokenizer
        before = [words.sot_prev, *words.encode(f" {prompt}")[-_PROMPT_TOKENS:]] if prompt else []
        start = [*before, words.sot, words.no_timestamps]
        budget = min(_SPARE_TOKENS + round(_TOKENS_PER_S * encoding.seconds), _MOST_TOKENS // 2)
        (result,) = self._model.generate(
            encoding.states,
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
