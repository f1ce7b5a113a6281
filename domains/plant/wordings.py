"""The templates and word lists of wordings.yml, and where they occur in an utterance."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from domains.language.doc import Doc
from domains.language.lexicon import read_words
from domains.language.templates import Template, templates_of

_DATA = Path(__file__).with_suffix(".yml")


def templates(section: str) -> dict[str, Template]:
    return templates_of(_DATA, section)


def cue(name: str) -> Template:
    return templates("cues")[name]


def spans_of(name: str, doc: Doc) -> Iterator[range]:
    """The longest match of a cue from each word that begins one."""
    template = cue(name)
    for start in doc.whole:
        if stops := template.stops(doc, start):
            yield range(start, max(stops))


@cache
def in_order(name: str) -> tuple[str, ...]:
    return tuple(read_words(_DATA)["words"][name].split())


@cache
def word_set(name: str) -> frozenset[str]:
    return frozenset(in_order(name))


def clause_around(doc: Doc, span: range) -> range:
    start = next(at for at in range(span.start, -1, -1) if doc.is_boundary(at))
    stop = next(at for at in range(span.stop, len(doc) + 1) if doc.is_boundary(at))
    return range(start, stop)
