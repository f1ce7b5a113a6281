"""The kinds of fitted function that a scorer is made of. All are plain data."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Annotated

import numpy as np
from msgspec import Meta, Struct

from user_models.nuf.analysers import Floats

Weight = Annotated[float, Meta(ge=-1e6, le=1e6)]  # so that no sum of them overflows


def shares(terms: Iterable[str], rarities: Mapping[str, float]) -> dict[str, float]:
    """TF-IDF, for terms that each count once: the known terms as a unit vector."""
    known = {term: rarities[term] for term in terms if term in rarities}
    length = math.hypot(*known.values())
    return {term: rarity / length for term, rarity in known.items()}


class Linear(Struct, frozen=True, dict=True):
    """Weighted sums of terms and measures, with one weight in each row for each output."""

    bias: list[Weight]
    measures: list[list[Weight]]
    terms: dict[str, list[Weight]]
    rarities: dict[str, Annotated[float, Meta(gt=0, le=1e6)]]

    def __post_init__(self) -> None:
        rows = [*self.measures, *self.terms.values()]
        if any(len(row) != len(self.bias) for row in rows):
            raise ValueError("The rows of weights differ in length")
        if self.terms.keys() != self.rarities.keys():
            raise ValueError("Each term needs weights and a rarity")

    def __call__(self, texts: Iterable[Iterable[str]], measures: Floats) -> Floats:
        # Unlike `@`, einsum wakes no pool of threads, which would spin on after the turn.
        sums: Floats = self.bias + np.einsum("m,mo", measures, self._matrix)
        for terms in texts:
            if found := shares(terms, self.rarities):
                sums += np.einsum("t,to", [*found.values()], [self.terms[t] for t in found])
        return sums

    @cached_property
    def _matrix(self) -> Floats:
        return np.array(self.measures)


class Network(Struct, frozen=True):
    """One layer of rectified units, and their weighted sum."""

    units: Linear
    weights: list[Weight]
    bias: Weight

    def __post_init__(self) -> None:
        if len(self.weights) != len(self.units.bias):
            raise ValueError("Each unit needs one weight")

    def __call__(self, measures: Floats) -> float:
        return self.bias + float((self.units([], measures).clip(min=0) * self.weights).sum())


class Split(Struct, frozen=True, array_like=True, gc=False):
    """A regression tree. A branch is another tree, or a value."""

    measure: Annotated[int, Meta(ge=0)]
    threshold: float
    at_most: Split | Weight
    above: Split | Weight


def descend(tree: Split | float, measures: Sequence[float]) -> float:
    while isinstance(tree, Split):
        tree = tree.at_most if measures[tree.measure] <= tree.threshold else tree.above
    return tree


def measures_needed(tree: Split | float) -> int:
    if not isinstance(tree, Split):
        return 0
    return max(tree.measure + 1, measures_needed(tree.at_most), measures_needed(tree.above))
