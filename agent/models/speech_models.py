"""Downloads the Piper voices, and converts Whisper's published weights for CTranslate2."""

import json
import os
import re
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
import numpy.typing as npt

from agent import folders
from agent.errors import AgentError
from agent.models import hub

_REPOSITORY = "openai/whisper-base.en"
_FOLDER = "whisper-base.en-int8"
_ABANDONED_AFTER_S = 3_600  # a conversion takes seconds
_VOICES = "rhasspy/piper-voices"
_VOICE_NAME = re.compile(r"(en_[A-Z]{2})-(\w+)-(\w+)")

_Weights = dict[str, npt.NDArray[np.float32]]


def piper(name: str) -> Path:
    """A published voice's model, with its settings beside it."""
    if not (parts := _VOICE_NAME.fullmatch(name)):
        raise AgentError(
            f"There is no voice named {name}. Choose pyttsx3, an English Piper voice such as "
            "en_US-john-medium, or a Piper voice's .onnx file."
        )
    file = f"en/{'/'.join(parts.groups())}/{name}.onnx"
    hub.fetch(_VOICES, f"{file}.json")
    return hub.fetch(_VOICES, file)


def whisper() -> Path:
    """The folder of the converted model. Only the first call needs the network."""
    folder = folders.cache() / _FOLDER
    if not folder.is_dir():
        try:
            _install(folder)
        except (OSError, RuntimeError) as error:
            raise AgentError(
                f"Could not save the speech model in {folder.parent} ({error}). It needs 80 MB "
                "there: check the free space and the permissions."
            ) from error
    return folder


def _install(folder: Path) -> None:
    """Converts the model in a temporary folder, then renames it into place atomically."""
    config, tokenizer, weights = (
        hub.fetch(_REPOSITORY, file)
        for file in ("config.json", "tokenizer.json", "model.safetensors")
    )
    folder.parent.mkdir(parents=True, exist_ok=True)
    prefix = f".{folder.name}-"
    with tempfile.TemporaryDirectory(prefix=prefix, dir=folder.parent) as scratch:
        for other in folder.parent.glob(f"{prefix}*"):
            _remove_if_abandoned(other, now=Path(scratch).stat().st_mtime)
        draft = Path(scratch, "model")
        draft.mkdir()
        _convert(config, tokenizer, weights, draft)
        for file in draft.iterdir():
            with file.open("rb") as written:
                os.fsync(written.fileno())
        try:
            draft.rename(folder)
        except OSError:
            if not folder.is_dir():  # else another process finished first
                raise


def _remove_if_abandoned(scratch: Path, now: float) -> None:
    with suppress(OSError):  # its owner may be removing it too
        if now - scratch.stat().st_mtime > _ABANDONED_AFTER_S:
            shutil.rmtree(scratch)


def _convert(config_file: Path, tokenizer_file: Path, weights_file: Path, target: Path) -> None:
    # Imported here, since every start but the first only asks for the folder.
    from ctranslate2.specs import WhisperSpec
    from safetensors.numpy import load_file
    from tokenizers import Tokenizer

    try:
        config = json.loads(config_file.read_text())
        weights = load_file(weights_file)
    except Exception as error:  # safetensors gives its own error no type
        raise AgentError(
            f"The download of {_REPOSITORY} is damaged. Delete {weights_file.parents[2]}, then "
            "try again."
        ) from error
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    _fill_encoder(spec.encoder, _under(weights, "model.encoder"))
    _fill_decoder(spec.decoder, _under(weights, "model.decoder"))
    tokenizer = Tokenizer.from_file(str(tokenizer_file))
    spec.register_vocabulary([tokenizer.id_to_token(n) for n in range(config["vocab_size"])])
    spec.config.suppress_ids = config["suppress_tokens"]
    spec.config.suppress_ids_begin = config["begin_suppress_tokens"]
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(target))
    shutil.copyfile(tokenizer_file, target / "tokenizer.json")


def _fill_encoder(encoder: Any, weights: _Weights) -> None:
    _fill_linear(encoder.conv1, weights, "conv1")
    _fill_linear(encoder.conv2, weights, "conv2")
    _fill_stack(encoder, weights)


def _fill_decoder(decoder: Any, weights: _Weights) -> None:
    # Whisper reads and writes tokens with one matrix.
    decoder.embeddings.weight = decoder.projection.weight = weights["embed_tokens.weight"]
    _fill_stack(decoder, weights)
    for number, layer in enumerate(decoder.layer):
        own = _under(weights, f"layers.{number}")
        _fill_attention(layer.attention, own, "encoder_attn", groups=("q", "kv", "o"))


def _fill_stack(stack: Any, weights: _Weights) -> None:
    """What the encoder and the decoder have in common."""
    stack.position_encodings.encodings = weights["embed_positions.weight"]
    _fill_norm(stack.layer_norm, weights, "layer_norm")
    for number, layer in enumerate(stack.layer):
        own = _under(weights, f"layers.{number}")
        _fill_attention(layer.self_attention, own, "self_attn", groups=("qkv", "o"))
        _fill_norm(layer.ffn.layer_norm, own, "final_layer_norm")
        _fill_linear(layer.ffn.linear_0, own, "fc1")
        _fill_linear(layer.ffn.linear_1, own, "fc2")


def _fill_attention(attention: Any, weights: _Weights, name: str, groups: tuple[str, ...]) -> None:
    """CTranslate2 stacks the projections that take the same input: one group for each."""
    projections = {"q": "q_proj", "k": "k_proj", "v": "v_proj", "o": "out_proj"}
    _fill_norm(attention.layer_norm, weights, f"{name}_layer_norm")
    for linear, group in zip(attention.linear, groups, strict=True):
        _fill_linear(linear, weights, *(f"{name}.{projections[letter]}" for letter in group))


def _fill_linear(linear: Any, weights: _Weights, *names: str) -> None:
    matrices = [weights[f"{name}.weight"] for name in names]
    no_bias = np.zeros(len(matrices[0]), np.float32)  # keys have none
    linear.weight = np.concatenate(matrices)
    linear.bias = np.concatenate([weights.get(f"{name}.bias", no_bias) for name in names])


def _fill_norm(norm: Any, weights: _Weights, name: str) -> None:
    norm.gamma, norm.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]


def _under(weights: _Weights, module: str) -> _Weights:
    prefix = f"{module}."
    return {
        name.removeprefix(prefix): tensor
        for name, tensor in weights.items()
        if name.startswith(prefix)
    }
