"""Fits the command classifier once for the same examples, whichever model or bot wants it."""

import hashlib
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from agent import folders
from agent.models import classifier, embedding
from agent.models.classifier import CommandClassifier


def cached_classifier(examples: Iterable[tuple[str, str]]) -> CommandClassifier:
    """`examples` are pairs of text and intent, in any order."""
    ordered = sorted(examples)
    inputs = repr([(each, classifier.terms_of(each[0])) for each in ordered]).encode()
    code = Path(classifier.__file__).read_bytes() + Path(embedding.__file__).read_bytes()
    folder = folders.cache() / "commands" / hashlib.sha256(inputs + code).hexdigest()[:16]
    if not any(folder.glob("*")):
        fitted = CommandClassifier.train(ordered)
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder.parent) as draft:
            fitted.save(Path(draft))
            for file in Path(draft).iterdir():
                file.replace(folder / file.name)
    return CommandClassifier.load(folder)
