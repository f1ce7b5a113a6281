"""The figures on public data."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations
from pathlib import Path

from agent.models.nuf.analysers import text_analysers
from agent.models.nuf.evaluation import Figures, cross_validate, measure
from agent.models.nuf.fitting import fit, fit_paper
from agent.models.nuf.logs import read_labelled
from agent.models.nuf.models import scorer_of, shipped
from user_models.nuf.paper import PARTS
from user_models.nuf.score import Exchange, Labelled, Nuf

_FOLDS = 5
_REPORTED_SEEDS = range(10)
_TUNING_SEEDS = range(100, 103)


def dstc2(datasets: Path, tuning: bool) -> tuple[list[Labelled], list[Labelled]]:
    """The turns to fit on and those to measure on. Tuning never opens the development set."""
    train = _turns(datasets, "dstc2-train")
    if not tuning:
        return train, _turns(datasets, "dstc2-dev")
    kept_out = set(sorted({turn.dialog for turn in train})[::4])
    return [t for t in train if t.dialog not in kept_out], [
        t for t in train if t.dialog in kept_out
    ]


def comparison(datasets: Path, tuning: bool) -> Iterator[str]:
    train, test = dstc2(datasets, tuning)
    films = _turns(datasets, "abredial")
    seeds = _TUNING_SEEDS if tuning else _REPORTED_SEEDS
    yield "| Test | Scorer | AUC | Spearman | MAE |\n|---|---|---|---|---|"
    elsewhere = "DSTC2, not trained on it"
    yield _row(elsewhere, "VADER", measure(_vader, test))
    yield _row(elsewhere, "paper", measure(fit_paper(films + _turns(datasets, "conture")), test))
    yield _row(elsewhere, "shipped", measure(scorer_of(shipped()), test))
    for name, method in (("paper", fit_paper), ("`nuf train`", fit)):
        yield _row("DSTC2, trained on it", name, measure(scorer_of(method(train)), test))
    for name, method in (("paper", fit_paper), ("`nuf train`", fit)):
        yield _row("AB-ReDial", name, cross_validate(method, films, _FOLDS, seeds))


def ablation(datasets: Path, tuning: bool) -> Iterator[str]:
    """The paper's method, on each text alone and on each combination."""
    train, test = dstc2(datasets, tuning)
    films = _turns(datasets, "abredial")
    seeds = _TUNING_SEEDS if tuning else _REPORTED_SEEDS
    yield "| Texts | DSTC2 AUC | DSTC2 MAE | AB-ReDial Spearman | AB-ReDial MAE |"
    yield "|---|---|---|---|---|"
    for parts in (each for size in (1, 2, 3) for each in combinations(PARTS, size)):
        calls = measure(fit_paper(train, parts), test)
        chats = cross_validate(partial(fit_paper, parts=parts), films, _FOLDS, seeds)
        cells = (calls.auc, calls.mae, chats.spearman, chats.mae)
        yield f"| {' + '.join(parts)} | {' | '.join(f'{cell:.3f}' for cell in cells)} |"


def _row(test: str, scorer: str, figures: Figures) -> str:
    return f"| {test} | {scorer} | {figures.auc:.3f} | {figures.spearman:.3f} | {figures.mae:.3f} |"


def _vader(exchange: Exchange) -> Nuf:
    return Nuf(3 + 2 * text_analysers().sentiment(exchange.reply)["compound"])


def _turns(datasets: Path, name: str) -> list[Labelled]:
    return read_labelled(datasets / "nuf" / f"{name}.jsonl")
