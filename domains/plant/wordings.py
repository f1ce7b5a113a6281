"""The templates and word lists of wordings.yml, and where they occur in an utterance."""

from collections.abc import Iterator
from functools import cache

from domains.commands.words import Utterance
from domains.language.lexicon import read_beside
from domains.language.templates import Template

_DATA = read_beside(__file__)


@cache
def templates(section: str) -> dict[str, Template]:
    rules: dict[str, Template] = {}
    for name, source in _DATA["rules"].items():
        rules[name] = Template.parse(source, rules)
    return {name: Template.parse(source, rules) for name, source in _DATA[section].items()}


def cue(name: str) -> Template:
    return templates("cues")[name]


def spans_of(name: str, utterance: Utterance) -> Iterator[range]:
    """The longest match of a cue from each word that begins one."""
    template = cue(name)
    for start in utterance.whole:
        if reaches := template.reaches(utterance, start):
            yield range(start, max(reach.stop for reach in reaches))


@cache
def in_order(name: str) -> tuple[str, ...]:
    return tuple(_DATA["words"][name].split())


@cache
def word_set(name: str) -> frozenset[str]:
    return frozenset(in_order(name))


def clause_around(utterance: Utterance, span: range) -> range:
    start = next(at for at in range(span.start, -1, -1) if utterance.is_boundary(at))
    stop = next(
        at for at in range(span.stop, len(utterance.words) + 1) if utterance.is_boundary(at)
    )
    return range(start, stop)


def apart_from(utterance: Utterance, span: range) -> str:
    """All that was said before and after these words."""
    parts = range(span.start), range(span.stop, len(utterance.words))
    return ", ".join(filter(None, map(utterance.verbatim, parts)))
