"""Scales the quantised network's outputs to fit lines that it was not trained on."""

import logging
from typing import get_args

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from agent.models.reader import Calibration, Reader, Scaling
from domains.language.reader import Kind, kind_of
from training.example import Example

_STORED_FROM = 0.995
_TEMPERATURES = np.arange(0.5, 4, 0.02).tolist()
_log = logging.getLogger(__name__)


def calibrate(reader: Reader, examples: list[Example]) -> Calibration:
    rows = [reader.logits(e.question, reader.encoder.tokens(e.words)) for e in examples]
    logits = torch.from_numpy(np.array(rows))
    answers = torch.tensor([example.answer for example in examples], dtype=torch.float32)
    temperatures = {}
    for kind in get_args(Kind):
        chosen = [
            i for i, e in enumerate(examples) if any(e.answer) and kind_of(e.question) == kind
        ]
        temperatures[kind] = _temperature(logits[chosen, :3], answers[chosen], kind)
    known = [i for i, example in enumerate(examples) if example.concern is not None]
    return Calibration(
        temperatures,
        concern=_scaling(logits[known, 3], [bool(examples[i].concern) for i in known]),
        danger=_scaling(logits[:, 4], [example.danger for example in examples]),
    )


def _temperature(logits: Tensor, answers: Tensor, kind: Kind) -> float:
    """The best fit, raised until the answers that would be stored are as sure as they say."""
    best = min(_TEMPERATURES, key=lambda t: functional.cross_entropy(logits / t, answers).item())
    # Only a yes stores a number or a choice.
    storing = slice(0, 2) if kind == "yes_no" else slice(1, 2)
    right = answers[:, storing] == 1
    for temperature in _TEMPERATURES[_TEMPERATURES.index(best) :]:
        stored = (logits / temperature).softmax(1)[:, storing] >= _STORED_FROM
        wrong = int((stored & ~right).sum())
        if wrong <= (1 - _STORED_FROM) * stored.sum():
            break
    _log.info(
        "%s: temperature %.2f (best fit %.2f) stores %d of %d answers, and %d wrongly",
        *(kind, temperature, best, (stored & right).sum(), right.sum(), wrong),
    )
    return round(temperature, 2)


def _scaling(logits: Tensor, labels: list[bool]) -> Scaling:
    """Platt's method."""
    fitted = torch.tensor([1.0, 0.0], requires_grad=True)
    optimiser = torch.optim.LBFGS([fitted], max_iter=100, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        optimiser.zero_grad()
        scaled = fitted[0] * logits + fitted[1]
        value = functional.binary_cross_entropy_with_logits(scaled, torch.tensor(labels).float())
        value.backward()
        return value

    optimiser.step(loss)
    return Scaling(*fitted.tolist())
