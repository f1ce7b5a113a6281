"""The scorer of "Beyond Turing" (Eskenazi, Mehri, Razumovskaia and Zhao, 2019), for comparison.

Each text is a TF-IDF vector of its 1- and 2-grams, and the score is linear in all three.
"""

import math
import re
from collections import Counter
from itertools import pairwise
from typing import Annotated, Literal

from msgspec import Meta, Struct

from user_models.nuf.score import BEST, WORST, Exchange, Nuf
from user_models.nuf.weights import Weight

Part = Literal["context", "response", "reply"]
PARTS: tuple[Part, ...] = ("context", "response", "reply")
_TOKEN = re.compile(r"\w+|[^\w\s]")


def ngrams(text: str) -> list[str]:
    tokens = _TOKEN.findall(text.lower())
    return [*tokens, *map(" ".join, pairwise(tokens))]


class Term(Struct, frozen=True, array_like=True):
    rarity: Annotated[float, Meta(gt=0, le=1e6)]
    weight: Weight


class PaperModel(Struct, frozen=True, tag="paper", tag_field="method"):
    bias: Weight
    terms: dict[Part, dict[str, Term]]

    def __call__(self, exchange: Exchange) -> Nuf:
        """Scores an exchange. This method gives no cause."""
        sums = (_weighted(getattr(exchange, part), terms) for part, terms in self.terms.items())
        return Nuf(round(min(max(self.bias + sum(sums), WORST), BEST), 3))


def _weighted(text: str, terms: dict[str, Term]) -> float:
    counts = Counter(gram for gram in ngrams(text) if gram in terms)
    values = {gram: (1 + math.log(count)) * terms[gram].rarity for gram, count in counts.items()}
    length = math.hypot(*values.values())
    return sum(terms[gram].weight * value / length for gram, value in values.items())
