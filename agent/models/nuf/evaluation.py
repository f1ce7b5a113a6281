"""Measures a scorer against labelled turns."""

import random
from collections.abc import Callable, Sequence
from statistics import fmean

from msgspec import Struct
from scipy.stats import spearmanr
from sklearn.metrics import roc_auc_score

from agent.errors import AgentError
from agent.models.nuf.models import AnyModel, Score, scorer_of
from user_models.nuf.score import FAULT_BELOW, Labelled

Fit = Callable[[Sequence[Labelled]], AnyModel]


class Figures(Struct, frozen=True):
    """A figure is None where the turns cannot give one, as when none of them is a fault."""

    mae: float
    spearman: float | None
    auc: float | None  # for finding the faults


def measure(score: Score, turns: Sequence[Labelled]) -> Figures:
    if not turns:
        raise AgentError("There are no turns to measure on.")
    return _figures(turns, [score(turn.exchange).score for turn in turns])


def cross_validate(
    fit: Fit, turns: Sequence[Labelled], folds: int, seeds: Sequence[int]
) -> Figures:
    """Cross-validates by dialog once for each seed, and averages the figures."""
    results = [_figures(turns, _held_out_scores(fit, turns, folds, seed)) for seed in seeds]
    return Figures(
        fmean(result.mae for result in results),
        _mean([result.spearman for result in results]),
        _mean([result.auc for result in results]),
    )


def _held_out_scores(fit: Fit, turns: Sequence[Labelled], folds: int, seed: int) -> list[float]:
    dialogs = sorted({turn.dialog for turn in turns})
    if len(dialogs) < folds:
        raise AgentError(f"{folds} folds need {folds} dialogs, and there are {len(dialogs)}.")
    random.Random(seed).shuffle(dialogs)
    fold_of = {dialog: at % folds for at, dialog in enumerate(dialogs)}
    scorers = [
        scorer_of(fit([turn for turn in turns if fold_of[turn.dialog] != fold]))
        for fold in range(folds)
    ]
    return [scorers[fold_of[turn.dialog]](turn.exchange).score for turn in turns]


def _figures(turns: Sequence[Labelled], scores: Sequence[float]) -> Figures:
    truths = [turn.score for turn in turns]
    faults = [truth < FAULT_BELOW for truth in truths]
    both_vary = len(set(truths)) > 1 and len(set(scores)) > 1
    return Figures(
        fmean(abs(truth - score) for truth, score in zip(truths, scores, strict=True)),
        float(spearmanr(truths, scores)[0]) if both_vary else None,
        float(roc_auc_score(faults, [-s for s in scores])) if len(set(faults)) > 1 else None,
    )


def _mean(values: Sequence[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return fmean(known) if known else None
