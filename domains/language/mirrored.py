"""A question about the person, answered in its own words or in the usual ones for its subject.

"Have you had a fall?" "No, I haven't had a fall." "Did you sleep well?" "Like a log."
"""

from functools import cache

from domains.checklist.step import Step
from domains.commands.words import Utterance
from domains.language.lexicon import listed, read_beside
from domains.language.phrases import Phrases
from domains.language.polarity import assent
from domains.language.templates import Template
from domains.language.tokens import fluent, stem, tokenize, words
from domains.meaning import Answer

_DATA = read_beside(__file__)
_PADDING = Phrases({"padding": _DATA["padding"]})
_AUXILIARIES = frozenset(listed(_DATA["auxiliaries"]))
_DENIALS = frozenset(listed(_DATA["denials"]))
_LONGEST_LEAD_WORDS = 2  # "oh yes"


def mirrored(text: str, step: Step) -> Answer | None:
    """Any yes or no before the words must agree with them."""
    if "?" in text or not _is_personal(step):
        return None
    said = Utterance(text)
    for start in said.whole[: _LONGEST_LEAD_WORDS + 1]:
        lead, rest = said.quote(range(start)), said.verbatim(said.whole[start:])
        value = _in_its_own_words(rest, step)
        value = _in_usual_words(rest, step) if value is None else value
        if value is not None and (lead.casefold() in ("", "oh", "well") or assent(lead) is value):
            return Answer(step.id, value)
    return None


def _is_personal(step: Step) -> bool:
    asked = words(step.ask)
    is_plain = _DENIALS.isdisjoint(asked) and "or" not in asked
    return (
        step.type == "yes_no" and asked[1:2] == ("you",) and asked[0] in _AUXILIARIES and is_plain
    )


def _in_its_own_words(text: str, step: Step) -> bool | None:
    """They must say all that was asked and nothing more, so that only a "not" can matter."""
    said, first = _gist(text), words(text)[:1]
    is_statement = first == ("i",) or (
        first == ("no",) and "," not in text and "i" not in words(text)
    )
    wanted, given = set(_gist(step.ask)) - {"you"}, set(said) - _DENIALS
    denials = sum(word in _DENIALS for word in said)
    return not denials if is_statement and given and given == wanted and denials < 2 else None


def _in_usual_words(text: str, step: Step) -> bool | None:
    asked, said = Utterance(step.ask), Utterance(text)
    for subject in _subjects():
        if _is_all(subject["asked"], asked):
            if _is_all(subject["means yes"], said):
                return True
            return False if _is_all(subject["means no"], said) else None
    return None


def _is_all(template: Template, utterance: Utterance) -> bool:
    return any(reach.stop == len(utterance.words) for reach in template.reaches(utterance, 0))


def _gist(text: str) -> list[str]:
    tokens, gist, at = fluent(tokenize(text)), [], 0
    while at < len(tokens):
        word, padding = tokens[at].word, _PADDING.longest(tokens, at)
        if not (padding or word in _AUXILIARIES):
            gist.append(word if word in _DENIALS else stem(_DATA["bases"].get(word, word)))
        at = padding[0] if padding else at + 1
    return gist


@cache
def _subjects() -> list[dict[str, Template]]:
    rules = {name: Template.parse(source, {}) for name, source in _DATA["rules"].items()}
    return [
        {key: Template.parse(source, rules) for key, source in subject.items()}
        for subject in _DATA["subjects"]
    ]
