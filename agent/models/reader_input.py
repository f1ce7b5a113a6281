"""Turns a question and its reply into the reader's input. Training and use share this."""

import json
import re
import threading
import unicodedata
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from agent.errors import AgentError
from agent.models.hub import fetch

BASE = "cross-encoder/nli-deberta-v3-xsmall"
WIDTH = 384
_BASE_BYTES = 283_353_172
_VECTORS = "deberta.embeddings.word_embeddings.weight"
_LARGEST_WEIGHT = 10  # a vector beyond this, or of zeros, is damage
_START, _SEPARATOR = 1, 2
_MAX_QUESTION_TOKENS = 48
_PLAIN = str.maketrans({"\u2018": "'", "\u2019": "'", "\u2013": "-", "\u2014": ", ", "\u2212": "-"})


def base_file(name: str) -> Path:
    return fetch(BASE, name)


def normalised(text: str) -> str:
    """Lower-case ASCII. Capitals and a closing full stop are the recogniser's, and mean nothing."""
    plain = unicodedata.normalize("NFKD", text.translate(_PLAIN).replace("°", " degrees "))
    unaccented = re.sub("[\u0300-\u036f]", "", plain).lower()
    return " ".join(re.sub("[^ -~]", " ", unaccented).split()).rstrip(". ")


class Encoder:
    """The base model's word vectors take 200 MB, so each is read from the disk as it is needed."""

    def __init__(self, tokenizer_json: str) -> None:
        self._tokenizer = Tokenizer.from_str(tokenizer_json)
        self._path = base_file("model.safetensors")
        self._lock = threading.Lock()
        try:
            self._file = self._path.open("rb", buffering=0)
            if self._path.stat().st_size != _BASE_BYTES:
                raise ValueError("wrong size")
            length = int.from_bytes(self._file.read(8), "little")
            header = json.loads(self._file.read(min(length, _BASE_BYTES)))
            self._first_row: int = 8 + length + header[_VECTORS]["data_offsets"][0]
        except (OSError, ValueError, KeyError) as error:
            raise self._damaged() from error

    def _damaged(self) -> AgentError:
        return AgentError(
            f"The model {BASE} is damaged. Delete {self._path.resolve()}, then run "
            "`heedful prepare` to fetch it again."
        )

    def tokens(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(normalised(text)).ids)

    def pair(self, question: str, reply: Sequence[int]) -> list[int]:
        """The reply comes first: the base learned to judge its second text by its first."""
        asked = self.tokens(question)[-_MAX_QUESTION_TOKENS:]
        return [_START, *reply, _SEPARATOR, *asked, _SEPARATOR]

    def vectors(self, tokens: Sequence[int]) -> NDArray[np.float32]:
        rows = np.zeros((len(tokens), WIDTH), dtype=np.float32)
        with self._lock:
            for row, token in zip(rows, tokens, strict=True):
                self._file.seek(self._first_row + token * row.nbytes)
                self._file.readinto(row.data)
        largest = np.abs(rows).max(axis=1)
        if not np.all((largest > 0) & (largest < _LARGEST_WEIGHT)):
            raise self._damaged()
        return rows
