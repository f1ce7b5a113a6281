"""Loads a Rasa model without TensorFlow, which takes most of Rasa's start and of its memory.

A pipeline that has a TensorFlow component still gets it, when that component is imported.
"""

import gc
import json
import sys
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from io import BytesIO
from pathlib import Path
from types import ModuleType

_METADATA = "metadata.json"
_UNUSED_IMPORT = "rasa.utils.train_utils"  # in rasa.nlu.extractors.extractor; it imports TensorFlow


def copy_for_prediction(trained: Path, copy: Path) -> None:
    """Leaves out the training graph: Rasa imports each class in it, and they import TensorFlow."""
    with tarfile.open(trained) as source, tarfile.open(copy, "w:gz", compresslevel=1) as target:
        for member in source:
            content = source.extractfile(member)
            if content and member.name == _METADATA:
                metadata = json.dumps(json.load(content) | {"train_schema": {"nodes": {}}}).encode()
                content, member.size = BytesIO(metadata), len(metadata)
            target.addfile(member, content)


def import_rasa() -> None:
    if _UNUSED_IMPORT in sys.modules:
        return
    sys.modules[_UNUSED_IMPORT] = ModuleType(_UNUSED_IMPORT)
    try:
        import_module("rasa.nlu.extractors.extractor")
    finally:
        del sys.modules[_UNUSED_IMPORT]


@contextmanager
def without_garbage_collection() -> Iterator[None]:
    """What is loaded inside lasts as long as the process, so no later collection walks it."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
        gc.collect()  # or it still counts them, and puts off the next until garbage has piled up
