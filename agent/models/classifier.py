"""Guesses which command a freely worded sentence is."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from agent.errors import AgentError
from agent.models.embedding import embed
from domains.language.doc import Doc

_Floats = NDArray[np.floating[Any]]

_FILE = "commands.npz"
_WORDING_SHARE = 0.2  # of likeness; the rest is meaning
_LOCALITY = 1.5  # how quickly an example's say fades as likeness falls
_RIDGE = 0.05
_SHARPNESSES = np.arange(4.0, 16.0, 0.25)  # tried in turning scores into probabilities


class CommandClassifier(Struct, frozen=True, eq=False):
    """Kernel ridge regression: each example votes, by how like the sentence it is.

    It is solved in one step, and a sentence far from every example gets no confident vote.
    """

    intents: tuple[str, ...]
    examples: _Examples
    votes: _Floats  # a row for each example and a column for each intent

    @classmethod
    def train(cls, examples: Sequence[tuple[str, str]]) -> CommandClassifier:
        """Fits pairs of text and intent. The same examples give the same classifier."""
        intents = tuple(sorted({intent for _, intent in examples}))
        if len(intents) < 2:
            raise AgentError("Commands cannot be learned from one intent. Add more examples.")
        texts = [text for text, _ in examples]
        known = _Examples(texts, np.array([_meaning(text) for text in texts]))
        truth = np.eye(len(intents))[[intents.index(intent) for _, intent in examples]]
        likeness = np.array([known.likeness(text) for text in texts])
        inverse = np.linalg.inv(likeness + _RIDGE * np.eye(len(texts)))
        votes = inverse @ truth
        # What each example would score had it been left out, which says how far to trust a score.
        unseen = truth - votes / inverse.diagonal()[:, None]
        sharpness = max(_SHARPNESSES, key=lambda s: (np.log(_softmax(s * unseen)) * truth).sum())
        return cls(intents, known, sharpness * votes)

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        np.savez_compressed(
            folder / _FILE,
            intents=self.intents,
            texts=self.examples.texts,
            meanings=self.examples.meanings,
            votes=self.votes,
        )

    @classmethod
    def load(cls, folder: Path) -> CommandClassifier:
        try:
            with np.load(folder / _FILE, allow_pickle=False) as saved:
                examples = _Examples(saved["texts"].tolist(), saved["meanings"])
                return cls(tuple(saved["intents"].tolist()), examples, saved["votes"])
        except (OSError, ValueError, KeyError, EOFError, BadZipFile) as error:
            raise AgentError(
                f"{folder / _FILE} is missing or damaged. Train the model again."
            ) from error

    def __call__(self, text: str) -> tuple[str, float]:
        """The likeliest intent, and its probability."""
        probabilities = _softmax(np.einsum("e,ei", self.examples.likeness(text), self.votes))
        return self.intents[int(probabilities.argmax())], float(probabilities.max())


class _Examples:
    """Compares a sentence with every example, in meaning and in wording.

    The embedding knows paraphrases; the words tell apart what it blurs, like "where" and "why".
    """

    def __init__(self, texts: Sequence[str], meanings: _Floats) -> None:
        self.texts, self.meanings = texts, meanings
        terms = [terms_of(text) for text in texts]
        self._holders: dict[str, list[int]] = defaultdict(list)
        for position, held in enumerate(terms):
            for term in held:
                self._holders[term].append(position)
        self._lengths = np.array([self._length(held) for held in terms])

    def likeness(self, text: str) -> _Floats:
        """From near 0 to 1, for each example."""
        terms = terms_of(text)
        shared = np.zeros(len(self.texts))
        for term in terms:
            shared[self._holders.get(term, [])] += self._rarity(term) ** 2
        wording = shared / (self._lengths * self._length(terms))
        # Unlike `@`, einsum wakes no pool of threads, which would spin on after the turn.
        meaning = np.einsum("ed,d", self.meanings, _meaning(text))
        cosine = _WORDING_SHARE * wording + (1 - _WORDING_SHARE) * meaning
        likeness: _Floats = np.exp(_LOCALITY * (cosine - 1))
        return likeness

    def _rarity(self, term: str) -> float:
        return 1 + math.log((1 + len(self.texts)) / (1 + len(self._holders.get(term, []))))

    def _length(self, terms: list[str]) -> float:
        return math.hypot(*map(self._rarity, terms)) or 1.0


def _meaning(text: str) -> _Floats:
    # Whether a sentence ends in a full stop depends on the keyboard or the recogniser.
    return embed(text.lower().strip(" .,;:!?"))


def terms_of(text: str) -> list[str]:
    """Its words and pairs of words."""
    words = Doc(text).words
    return sorted({*words, *(" ".join(pair) for pair in pairwise(["^", *words]))})


def _softmax(scores: _Floats) -> _Floats:
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
    probabilities: _Floats = odds / odds.sum(axis=-1, keepdims=True)
    return probabilities
