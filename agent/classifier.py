"""Guesses which command a freely worded sentence is."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from agent.embedding import DIMENSIONS, embed
from agent.errors import AgentError
from domains.language.commands.words import split

_FILE = "commands.npz"
_TERM_WEIGHT = 0.15  # of one word or pair of words, beside a sentence vector of length 1
_MIN_TERM_COUNT = 2  # a term seen once would only memorise its example
_INVERSE_PENALTY = 30.0


@dataclass(frozen=True, eq=False)
class CommandClassifier:
    """Logistic regression over a sentence's embedding, its words and its pairs of words.

    The embedding knows paraphrases; the words tell apart what it blurs, like "where" and "why".
    """

    intents: tuple[str, ...]
    terms: Mapping[str, int]  # each term's row in `weights`, after the embedding's rows
    weights: NDArray[np.float32]  # a column for each intent
    biases: NDArray[np.float32]

    @classmethod
    def train(cls, examples: Sequence[tuple[str, str]]) -> CommandClassifier:
        """Fits pairs of text and intent. The same examples give the same classifier."""
        # Imported here because they take a second, and only training needs them.
        from sklearn.feature_extraction import DictVectorizer
        from sklearn.linear_model import LogisticRegression
        from threadpoolctl import threadpool_limits

        if len({intent for _, intent in examples}) < 2:
            raise AgentError("Commands cannot be learned from one intent. Add more examples.")
        counts = Counter(term for text, _ in examples for term in _terms(text))
        common = sorted(term for term, count in counts.items() if count >= _MIN_TERM_COUNT)
        terms = {term: row for row, term in enumerate(common, start=DIMENSIONS)}
        features = DictVectorizer().fit_transform(_features(text, terms) for text, _ in examples)
        model = LogisticRegression(C=_INVERSE_PENALTY, multi_class="multinomial", tol=0.05)
        with threadpool_limits(1):  # on matrices this small, more threads only wait for each other
            model.set_params(max_iter=500).fit(features, [intent for _, intent in examples])
        weights, biases = model.coef_, model.intercept_
        if len(model.classes_) == 2:  # scikit-learn then keeps the second intent's row alone
            weights, biases = np.vstack([-weights, weights]), np.hstack([-biases, biases])
        intents = tuple(map(str, model.classes_))
        return cls(intents, terms, weights.T.astype(np.float32), biases.astype(np.float32))

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        np.savez(
            folder / _FILE,
            intents=self.intents,
            terms=list(self.terms),
            weights=self.weights,
            biases=self.biases,
        )

    @classmethod
    def load(cls, folder: Path) -> CommandClassifier:
        try:
            with np.load(folder / _FILE, allow_pickle=False) as saved:
                terms = {term: row for row, term in enumerate(saved["terms"].tolist(), DIMENSIONS)}
                intents = tuple(saved["intents"].tolist())
                return cls(intents, terms, saved["weights"], saved["biases"])
        except (OSError, ValueError, KeyError, EOFError, BadZipFile) as error:
            raise AgentError(
                f"{folder / _FILE} is missing or damaged. Train the model again."
            ) from error

    def __call__(self, text: str) -> tuple[str, float]:
        """The likeliest intent, and its probability."""
        features = _features(text, self.terms)
        scores = np.array(list(features.values())) @ self.weights[list(features)] + self.biases
        odds = np.exp(scores - scores.max())
        return self.intents[int(odds.argmax())], float(1 / odds.sum())


def _features(text: str, terms: Mapping[str, int]) -> dict[int, float]:
    # Whether a sentence ends in a full stop depends on the keyboard or the recogniser.
    features = dict(enumerate(embed(text.lower().strip(" .,;:!?")).tolist()))
    return features | {terms[term]: _TERM_WEIGHT for term in sorted(_terms(text)) if term in terms}


def _terms(text: str) -> set[str]:
    words = [word.text for word in split(text)]
    return {*words, *(" ".join(pair) for pair in pairwise(["^", *words]))}
