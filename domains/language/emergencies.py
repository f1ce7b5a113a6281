"""Words that interrupt anything, such as "I've fallen"."""

from collections.abc import Iterator
from functools import cache, lru_cache

from domains.commands.words import Utterance
from domains.language.lexicon import read_beside
from domains.language.templates import Template

_DATA = read_beside(__file__)
_REACH_OF_DENIAL = 10  # words: "not had any dizzy spells or chest pain"


def is_emergency(text: str, declared: tuple[str, ...] = ()) -> bool:
    """`declared`: the phrases of the site and of the checklist, beside our own."""
    utterance = Utterance(text)
    return any(not _is_denied(utterance, span) for span in _mentions(utterance, declared))


def _mentions(utterance: Utterance, declared: tuple[str, ...]) -> Iterator[range]:
    for start in utterance.whole:
        own = _template("phrases").reaches(utterance, start)
        for reach in own | _declared(declared).reaches(utterance, start):
            if not _is_harmless(utterance, range(start, reach.stop)):
                yield range(start, reach.stop)


def _is_harmless(utterance: Utterance, span: range) -> bool:
    """Whether the words that follow give it another sense: "I'm bleeding the line"."""
    longer = _template("harmless").reaches(utterance, span.start)
    return not utterance.is_boundary(span.stop) and any(r.stop > span.stop for r in longer)


def _is_denied(utterance: Utterance, span: range) -> bool:
    """A "no" before "I" only answers the question: "no I've fallen"."""
    first = utterance.plain[span.start]
    if first in ("i", "my"):
        return False
    after = _template("denial_after").reaches(utterance, span.stop)
    if any(reach.stop == len(utterance.plain) for reach in after):
        return True
    return not utterance.is_boundary(span.start) and any(
        reach.stop == span.start
        and not any(utterance.words[at].after_pause for at in range(start + 1, reach.stop))
        and "just" not in utterance.quote(range(start, span.stop)).casefold()
        for start in range(max(span.start - _REACH_OF_DENIAL, 0), span.start)
        for reach in _template("denial_before").reaches(utterance, start)
    )


@lru_cache(16)
def _declared(phrases: tuple[str, ...]) -> Template:
    """Nobody in trouble keeps to the script: "I feel faint" is also "I'm feeling a bit faint"."""
    spelt = (Utterance(phrase).plain for phrase in phrases)
    forms = {word: f"({line})" for line in _DATA["forms"] for word in line.split("|")}
    lines = (" <very> ".join(forms.get(word, word) for word in words) for words in spelt)
    return Template.parse("\n".join(lines), _rules())


@cache
def _template(name: str) -> Template:
    return Template.parse(_DATA[name], _rules())


@cache
def _rules() -> dict[str, Template]:
    rules: dict[str, Template] = {}
    for name, source in _DATA["rules"].items():
        rules[name] = Template.parse(source, rules)
    return rules
