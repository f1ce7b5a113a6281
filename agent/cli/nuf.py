"""The commands that score turns, and fit and measure a scorer."""

import json
import sys
from enum import Enum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from agent.cli.io import site_database
from agent.errors import AgentError

if TYPE_CHECKING:
    from agent.models.nuf.evaluation import Figures, Fit
    from user_models.nuf.score import Labelled

app = typer.Typer(
    help="Score an agent's turns by what the user said next (NUF).", no_args_is_help=True
)


class Method(str, Enum):
    HEEDFUL = "heedful"
    PAPER = "paper"


_LOG = 'JSON lines of context, response and reply, or Rasa trackers. "-" is standard input.'
_File = Annotated[Path, typer.Argument(help=_LOG, readable=False)]
_Model = Annotated[
    Path | None, typer.Option(metavar="PATH", help="From `nuf train`. By default, the shipped one.")
]
_Output = Annotated[Path, typer.Option(metavar="PATH", help="Where to write the model.")]


@app.command()
def score(file: _File, model: _Model = None) -> None:
    """Print each turn as a JSON line, with `nuf` and `cause` added."""
    from agent.models.nuf import logs, models

    scorer = models.scorer_of(models.load(model or models.SHIPPED))
    for entry in logs.read(file):
        nuf = scorer(entry.exchange)
        line = json.dumps(entry.fields | {"nuf": nuf.score, "cause": nuf.cause}, ensure_ascii=False)
        # JSON can carry half a surrogate pair, and this writes it as the escape that it came as.
        sys.stdout.buffer.write(f"{line}\n".encode(errors="backslashreplace"))


@app.command()
def train(
    output: _Output,
    file: Annotated[Path | None, typer.Argument(help=f"{_LOG} Each turn has a score.")] = None,
    method: Annotated[Method, typer.Option(help="`paper` is TF-IDF with Ridge.")] = Method.HEEDFUL,
    site: Annotated[
        bool, typer.Option("--site", help="Refine the shipped weights with this site's labels.")
    ] = False,
    refine: Annotated[
        bool, typer.Option("--refine", help="Adjust the shipped weights rather than start anew.")
    ] = False,
) -> None:
    """Fit a scorer on turns with a `score` from 1 to 5."""
    from agent.models.nuf import fitting, logs, models

    refining = site or refine
    if file is None and not site:
        raise AgentError("Name a file of scored turns, or add --site for this site's own labels.")
    if refining and method is Method.PAPER:
        raise AgentError("The paper's method has no shipped weights to refine. Leave out --method.")
    if file and file.exists() and output.exists() and output.samefile(file):
        raise AgentError(f"The model would overwrite {file}. Choose another --output.")
    turns = (logs.read_labelled(file) if file else []) + (_site_labels() if site else [])
    model = fitting.refine(models.shipped(), turns) if refining else _fit(method)(turns)
    models.save(model, output)
    print(f"Wrote {output}. Turns learned from: {len(turns):,}.")


@app.command("eval")
def evaluate(
    file: _File,
    model: _Model = None,
    train: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Fit on this file first.")
    ] = None,
    folds: Annotated[int | None, typer.Option(min=2, help="Cross-validate, by `dialog`.")] = None,
    repeats: Annotated[int, typer.Option(min=1, help="How many splits to average.")] = 1,
    method: Annotated[Method | None, typer.Option(help="What to fit. By default, both.")] = None,
) -> None:
    """Measure a model on scored turns, or compare the methods with --train or --folds."""
    from agent.models.nuf import logs, models
    from agent.models.nuf.evaluation import cross_validate, measure

    if sum(option is not None for option in (model, train, folds)) > 1:
        raise AgentError("Give only one of --model, --train and --folds.")
    turns, methods = logs.read_labelled(file), [method] if method else list(Method)
    if folds:
        rows = {m.value: cross_validate(_fit(m), turns, folds, range(repeats)) for m in methods}
    elif train:
        known = logs.read_labelled(train)
        rows = {m.value: measure(models.scorer_of(_fit(m)(known)), turns) for m in methods}
    elif method:
        raise AgentError("--method says what to fit, so it needs --train or --folds.")
    else:
        scorer = models.scorer_of(models.load(model or models.SHIPPED))
        rows = {model.name if model else "shipped": measure(scorer, turns)}
    _print_table(rows, len(turns))


@app.command()
def rebuild(
    datasets: Annotated[
        Path, typer.Option(envvar="HEEDFUL_DATASETS", help="The folder of public data.")
    ],
    output: Annotated[Path | None, typer.Option(help="By default, over the shipped ones.")] = None,
) -> None:
    """Fit the shipped weights again. This takes a few minutes."""
    from agent.models.nuf import models
    from agent.models.nuf.rebuild import rebuild

    models.save(rebuild(datasets), output or models.SHIPPED)
    print(f"Wrote {output or models.SHIPPED}.")


def _fit(method: Method) -> "Fit":
    from agent.models.nuf import fitting

    return fitting.fit_paper if method is Method.PAPER else fitting.fit


def _site_labels() -> "list[Labelled]":
    from agent.store.labels import labelled_turns

    if turns := labelled_turns(site_database()):
        return turns
    raise AgentError(
        'This site has no labels yet. They come from "that was wrong", "that helped" '
        'and answers to "Have I helped you?".'
    )


def _print_table(rows: "dict[str, Figures]", turns: int) -> None:
    width = max(map(len, [*rows, "scorer"]))
    print(f"{'scorer':{width}} {'turns':>8} {'MAE':>8} {'Spearman':>8} {'AUC':>8}")
    for name, figures in rows.items():
        values = (figures.mae, figures.spearman, figures.auc)
        cells = ("-" if value is None else f"{value:.3f}" for value in values)
        print(f"{name:{width}} {turns:8}", *(f"{cell:>8}" for cell in cells))
