"""Writes the trained network as the one file that Heedful runs."""

import copy
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
import onnx
import torch
from onnxruntime.quantization import quantize_dynamic

from agent.models.reader import CHECKSUM_BYTES, Calibration, checksum
from agent.models.reader_input import WIDTH
from training.network import Network


def quantised(network: Network) -> onnx.ModelProto:
    fixed = copy.deepcopy(network).eval().requires_grad_(False)
    fixed.fix_positions()
    with TemporaryDirectory() as folder:
        exact, small = Path(folder, "exact.onnx"), Path(folder, "small.onnx")
        torch.onnx.export(
            fixed,
            (torch.randn(1, 20, WIDTH),),
            exact,
            input_names=["vectors"],
            output_names=["logits"],
            dynamic_axes={"vectors": {1: "tokens"}},
            opset_version=17,
            dynamo=False,
        )
        # Seven bits of the eight: processors without VNNI overflow on more.
        quantize_dynamic(
            exact,
            small,
            ["MatMul"],
            per_channel=True,
            reduce_range=True,
            nodes_to_exclude=_unquantised(onnx.load(exact)),
        )
        return onnx.load(small)


def _unquantised(model: onnx.ModelProto) -> list[str]:
    weights = ("query", "key", "value", "mix", "widen", "narrow")
    return [n.name for n in model.graph.node if not any(f"/{w}/" in n.name for w in weights)]


def write(model: onnx.ModelProto, tokenizer_json: str, calibration: Calibration, to: Path) -> None:
    metadata = {
        "tokenizer": tokenizer_json,
        "calibration": msgspec.json.encode(calibration).decode(),
    }
    onnx.helper.set_model_props(model, metadata)
    # Protocol buffers may be joined, so the checksum can end the file as the model's doc string.
    ending = onnx.ModelProto(doc_string="0" * CHECKSUM_BYTES).SerializeToString()
    content = model.SerializeToString() + ending[:-CHECKSUM_BYTES]
    draft = to.with_suffix(".draft")
    draft.write_bytes(content + checksum(content))
    draft.replace(to)
