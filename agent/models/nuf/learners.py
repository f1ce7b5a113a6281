"""Fits with scikit-learn, and keeps only the numbers."""

import math
from collections import ChainMap, Counter
from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy import sparse
from sklearn.feature_extraction import DictVectorizer

from user_models.nuf.analysers import Floats
from user_models.nuf.weights import Linear, Network, Split, shares

_PLACES = 3  # a score is not known any better than this
_LEAF_PLACES = 4  # hundreds of leaves add up to one score

Texts = Sequence[Sequence[str]]  # the terms of each text of one example


def fit_linear(
    learner: Any,
    texts: Sequence[Texts],
    measures: Floats,
    targets: Sequence[float],
    *,
    scales: Floats,
    most_terms: int,
    share: float = 1.0,
) -> Linear:
    """Fits a linear model on TF-IDF terms and scaled measures, and multiplies it by `share`."""
    rarities = _rarities(texts, most_terms)
    matrix = sparse.hstack([sparse.csr_matrix(measures * scales), _term_matrix(texts, rarities)])
    learner.fit(matrix.tocsr(), targets)
    weights = share * np.atleast_2d(learner.coef_).T
    of_measures, of_terms = weights[: len(scales)] * scales[:, None], weights[len(scales) :]
    return Linear(
        bias=(share * np.atleast_1d(learner.intercept_)).round(_PLACES).tolist(),
        measures=of_measures.round(_PLACES).tolist(),
        terms=dict(zip(rarities, of_terms.round(_PLACES).tolist(), strict=True)),
        rarities=rarities,
    )


def plain_network(fitted: Any, share: float, offset: float) -> Network:
    """One of scikit-learn's perceptrons, with its output times `share`, plus `offset`."""
    (inner, outer), (inner_bias, outer_bias) = fitted.coefs_, fitted.intercepts_
    units = Linear(inner_bias.round(_PLACES).tolist(), inner.round(_PLACES).tolist(), {}, {})
    weights = (share * outer[:, 0]).round(_LEAF_PLACES).tolist()
    return Network(units, weights, round(share * float(outer_bias[0]) + offset, _LEAF_PLACES))


def plain_tree(fitted: Any, share: float, node: int = 0) -> Split | float:
    """One of scikit-learn's regression trees, with its values multiplied by `share`."""
    tree = fitted.tree_
    if tree.children_left[node] < 0:
        return round(share * float(tree.value[node, 0, 0]), _LEAF_PLACES)
    return Split(
        int(tree.feature[node]),
        round(float(tree.threshold[node]), _LEAF_PLACES),
        plain_tree(fitted, share, tree.children_left[node]),
        plain_tree(fitted, share, tree.children_right[node]),
    )


def _rarities(texts: Sequence[Texts], most_terms: int) -> dict[str, float]:
    counts = Counter(term for example in texts for terms in example for term in terms)
    return {
        term: round(1 + math.log((1 + len(texts)) / (1 + count)), 2)
        for term, count in counts.most_common(most_terms)
    }


def _term_matrix(texts: Sequence[Texts], rarities: dict[str, float]) -> Any:
    """A row for each example, and a column for each term in the order of `rarities`."""
    rows = [dict(ChainMap(*(shares(terms, rarities) for terms in example))) for example in texts]
    return DictVectorizer(sort=False).fit([rarities]).transform(rows)
