"""Trains, quantises and calibrates the reader.

HEEDFUL_DATASETS=FOLDER python -m training [--passes N] [--to FILE]
"""

import argparse
import logging
import os
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from agent.errors import AgentError
from agent.models.reader import WEIGHTS, Calibration, Reader, Scaling
from agent.models.reader_input import Encoder
from training import corpus, export
from training.calibrate import calibrate
from training.example import Example
from training.fit import fit
from training.network import Network
from training.vocabulary import tokenizer_json

_PASSES = 4


def publish(network: Network, held_out: list[Example], to: Path) -> None:
    model, tokenizer = export.quantised(network), tokenizer_json()
    with TemporaryDirectory() as folder:
        uncalibrated = Path(folder, "reader.onnx")
        export.write(model, tokenizer, Calibration({}, [], Scaling(), Scaling()), uncalibrated)
        calibration = calibrate(Reader(uncalibrated), held_out)
    export.write(model, tokenizer, calibration, to)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--passes", type=int, default=_PASSES, choices=range(1, 21), metavar="N")
    parser.add_argument("--to", type=Path, default=WEIGHTS, metavar="FILE")
    options = parser.parse_args()
    datasets = Path(os.environ.get("HEEDFUL_DATASETS", ""))
    if missing := corpus.missing_data(datasets):
        parser.error(f"Set HEEDFUL_DATASETS to a folder that has {missing}. See docs/reader.md.")
    if not options.to.parent.is_dir():
        parser.error(f"There is no folder {options.to.parent}.")
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(message)s")
    random = Random(0)
    passes = [corpus.training_pass(datasets, random) for _ in range(options.passes)]
    try:
        *_, network = fit(passes, Encoder(tokenizer_json()), random)
    except AgentError as error:
        parser.exit(1, f"{error}\n")
    publish(network, corpus.calibration_set(datasets), options.to)


if __name__ == "__main__":
    main()
