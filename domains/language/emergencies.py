"""Words that interrupt anything, such as "I've fallen"."""

from collections.abc import Iterator
from functools import cache, lru_cache

from domains.language.commands.templates import Template
from domains.language.commands.words import Utterance
from domains.language.lexicon import read_beside

_REACH_OF_DENIAL = 4  # words: "I have not had any chest pain"


def is_emergency(text: str, declared: tuple[str, ...] = ()) -> bool:
    """`declared`: the phrases of the site and of the checklist, beside our own."""
    utterance = Utterance(text)
    return any(not _is_denied(utterance, span) for span in _mentions(utterance, declared))


def _mentions(utterance: Utterance, declared: tuple[str, ...]) -> Iterator[range]:
    for start in utterance.whole:
        for reach in _declared(declared).reaches(utterance, start):
            yield range(start, reach.stop)
        for reach in _own().reaches(utterance, start):
            following = utterance.said(range(reach.stop, reach.stop + 1))
            if utterance.is_boundary(reach.stop) or _words("harmless_after").isdisjoint(following):
                yield range(start, reach.stop)


def _is_denied(utterance: Utterance, span: range) -> bool:
    """A "no" before "I" only answers the question: "no I've fallen"."""
    start = span.start
    while start > span.start - _REACH_OF_DENIAL and not utterance.is_boundary(start):
        if utterance.plain[start] in ("i", "my"):
            break
        start -= 1
    after = utterance.plain[span.stop :]
    around = utterance.said(range(start, span.start)) + (after if len(after) == 1 else [])
    return not _words("denials").isdisjoint(around)


@lru_cache(16)
def _declared(phrases: tuple[str, ...]) -> Template:
    spelt = (Utterance(phrase).plain for phrase in phrases)
    return Template([[*words] for words in spelt if words])


@cache
def _own() -> Template:
    return Template.parse(read_beside(__file__)["phrases"], {})


@cache
def _words(name: str) -> frozenset[str]:
    return frozenset(read_beside(__file__)[name].split())
