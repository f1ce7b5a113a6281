"""The reply to "Who's speaking?", and names that could be taken for each other."""

from collections.abc import Iterable

import jellyfish
from rapidfuzz.distance import OSA

from domains.language.doc import Doc
from domains.language.lexicon import word_list
from domains.language.polarity import assent
from domains.plant.wordings import cue, word_set

_LONGEST_NAME_WORDS = 4
_LONGEST_NAME = 100  # characters


def name_in(text: str, known: Iterable[str]) -> str:
    """A name alone or in a few words such as "it's", as written. Empty if there is none."""
    doc, start = Doc(text), 0
    while reaches := cue("name_frame").reaches(doc, start):
        start = max(reach.stop for reach in reaches)
    clause = next(doc.clauses(range(start, len(doc))), range(0))
    while clause and doc.words[clause[-1]] in word_set("after_name"):
        clause = clause[:-1]
    name, words = doc.quote(clause), doc.said(clause)
    if len(words) > 2 and all(len(word) == 1 for word in words):
        name, words = "".join(words).title(), ["".join(words)]  # spelt out
    if name.casefold() in {each.casefold() for each in known}:
        return name
    not_names = word_list("grammar") | word_list("not_names") | word_set("no_names")
    plausible = all(
        word in word_list("given_names")
        or (word.replace("'", "").isalpha() and word not in not_names)
        for word in words
    )
    fits = len(words) <= _LONGEST_NAME_WORDS and len(name) <= _LONGEST_NAME and name.isprintable()
    return name if plausible and fits and assent(name) is None else ""


def is_a_given_name(name: str) -> bool:
    return name.casefold().partition(" ")[0] in word_list("given_names")


def sounding_like(name: str, others: Iterable[str]) -> list[str]:
    """Such as Maria and Mario, Jon and John, or Maria and Maria Lopez."""
    said = name.casefold()
    return [each for each in others if each.casefold() != said and _alike(said, each.casefold())]


def sound_the_same(name: str, other: str) -> bool:
    """Then only the spelling tells them apart."""
    ends_alike = name.casefold().rstrip("he")[-1:] == other.casefold().rstrip("he")[-1:]
    return ends_alike and jellyfish.metaphone(name) == jellyfish.metaphone(other)


def _alike(one: str, other: str) -> bool:
    if (" " in one) != (" " in other):
        one, other = one.partition(" ")[0], other.partition(" ")[0]
    sound = jellyfish.metaphone(one)
    return OSA.distance(one, other) <= 1 or (bool(sound) and sound == jellyfish.metaphone(other))
