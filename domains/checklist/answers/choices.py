"""Recognises a step's choices: in the author's words, in part, by a synonym, or by sound."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

import jellyfish
from msgspec import Struct
from msgspec.structs import replace

from domains.checklist.answers.candidate import Candidate, stops
from domains.checklist.answers.findings import findings_at
from domains.checklist.step import Step
from domains.language.doc import Doc
from domains.language.lexicon import listed, read_beside, word_list
from domains.language.phrases import Phrases
from domains.language.polarity import particle_at
from domains.language.tokens import stem
from domains.meaning import Problem

_DATA = read_beside(__file__)
_SYNONYMS: Phrases[str] = Phrases(_DATA["synonyms"])
_REVERSING = frozenset(listed(_DATA["reversing"]))
_SIGNS: dict[str, str] = _DATA["signs"]
_LONGEST_CHOICE_WORDS = 12
_INEXACT_COST = 1  # the author's own words come first
_SOUNDALIKE_COST = 3
_CLEAR_TYPO_LETTERS = 6  # shorter words are one letter away from too many others
_MOST_COMPARED = 60  # choices, by sound: in a longer list something always sounds alike


class _Index(Struct, frozen=True):
    whole: dict[str, list[str]]  # by all their words, joined
    parts: dict[str, list[str]]  # by each run of their words
    groups: dict[str, list[str]]  # by their group of synonyms


def choices_at(doc: Doc, start: int, step: Step, by_sound: bool) -> Iterator[Candidate]:
    """The most exact come first."""
    index = _index(step.choices)
    for end, key in _keys(doc, start):
        if key in index.whole:
            # Choices that differ only in signs or endings ("A", "A+") are told apart by the text.
            typed = (doc.quote(range(start, end)) + doc.gap(end)).lower().rstrip(" .,")
            found = [each for each in index.whole[key] if each.lower() == typed] or index.whole[key]
            is_worn = step.multiple and doc.word(end) == "on" and doc.is_boundary(end + 1)
            yield _one_of(found, end + (is_worn or (doc.word(end) == "full" and "<" in key)), step)
        elif key in index.parts and not word_list("grammar").issuperset(doc.words[start:end]):
            # "Damage" is not "no damage", and 5 is not "under 5".
            turned = any(not _REVERSING.isdisjoint(Doc(each).words) for each in index.parts[key])
            yield _one_of(index.parts[key], end, step, turned, _INEXACT_COST)
    yield from _synonyms(doc, start, step, index)
    if pair := as_yes_or_no(step):
        for each in findings_at(doc, start, pair[0]):
            yield replace(each, value=pair[1] if each.value else pair[2], cost=_INEXACT_COST)
    if by_sound and len(step.choices) <= _MOST_COMPARED:
        yield from _soundalikes(doc, start, step)


def as_yes_or_no(step: Step) -> tuple[Step, str, str] | None:
    """For choices such as yes, no, n/a: a yes-or-no step in its place, and its yes and its no."""
    yes, no = (_index(step.choices).whole.get(word, []) for word in ("yes", "no"))
    if step.multiple or not len(yes) == len(no) == 1:
        return None
    normal = yes[0] in step.normal if isinstance(step.normal, tuple) else None
    return replace(step, type="yes_no", normal=normal), yes[0], no[0]


def means_none(step: Step) -> list[str]:
    return _index(step.choices).groups.get("none", [])


def _one_of(
    found: list[str], end: int, step: Step, doubtful: bool = False, cost: int = 0
) -> Candidate:
    if len(found) > 1:
        return Candidate(end, problem=Problem("which_choice", step.id, tuple(found)), cost=cost)
    return Candidate(end, (found[0],) if step.multiple else found[0], None, doubtful, cost)


def _synonyms(doc: Doc, start: int, step: Step, index: _Index) -> Iterator[Candidate]:
    normal = list(step.normal) if isinstance(step.normal, tuple) else []
    for end, group in _SYNONYMS.at(doc.tokens, start):
        if found := index.groups.get(group):
            # With "good" and "fair" both normal, "ok" may be either.
            unsure = (group == "good" and len(normal) > 1) or doc.word(start) == "read"
            yield _one_of(found, end, step, unsure, _INEXACT_COST)
        elif group == "good" and normal and (not step.multiple or normal == means_none(step)):
            acknowledges = doc.words in (["ok"], ["all", "right"])
            yield _one_of(normal, end, step, acknowledges, _INEXACT_COST)
    particle = particle_at(doc.tokens, 0)
    is_a_bare_no = particle and particle.kind == "no" and range(start, particle.end) == doc.whole
    for end in [len(doc)] if is_a_bare_no and means_none(step) else stops("none", doc, start):
        if nothing := means_none(step):
            yield _one_of(nothing, end, step, cost=_INEXACT_COST)
        elif step.multiple:
            yield Candidate(end, ())
    if step.multiple:
        everything = tuple(each for each in step.choices if each not in means_none(step))
        ends = filter(doc.is_boundary, stops("every", doc, start))  # not "all good"
        yield from (Candidate(end, everything) for end in ends)


def _soundalikes(doc: Doc, start: int, step: Step) -> Iterator[Candidate]:
    """Words that are a letter or a sound away from a choice, and mean nothing else here."""
    if (
        doc.word(start) in word_list("grammar")
        or doc.numbers[start]
        or particle_at(doc.tokens, start)
    ):
        return
    is_one_word = doc.pause(start + 1) or doc.word(start + 1) in word_list("grammar")
    for end in range(start + 1, start + (2 if is_one_word else 3)):
        heard = "".join(doc.words[start:end])
        if near := {choice: gap for choice in step.choices if (gap := _distance(heard, choice))}:
            clear = max(near.values()) == 1 and len(heard) >= _CLEAR_TYPO_LETTERS
            yield _one_of(list(near), end, step, not clear, _SOUNDALIKE_COST)


def _distance(heard: str, choice: str) -> int | None:
    """1 for a slip of one letter after the first, 2 for other near misses, else None."""
    written = "".join(filter(str.isalnum, choice.lower()))
    if len(written) < 3 or not (written + heard).isalpha() or abs(len(written) - len(heard)) > 2:
        return None
    if heard.endswith(written) and len(heard) > len(written) + 1:
        return None  # "unlocked" is no slip for "locked"
    edits = jellyfish.damerau_levenshtein_distance(heard, written)
    if edits == 1:
        return 1 if heard[0] == written[0] else 2
    same_sound = jellyfish.metaphone(heard) == jellyfish.metaphone(written)
    return (
        2 if (edits == 2 and (len(written) >= 6 or same_sound)) or heard + "gh" == written else None
    )


def _pieces(doc: Doc, start: int) -> Iterator[tuple[int, str]]:
    """Words in one form, and numbers in digits, so that "three quarters" is "3/4"."""
    at = start
    while at < min(len(doc), start + _LONGEST_CHOICE_WORDS):
        number = doc.numbers[at]
        piece = f"<{number.exact}>" if number else stem(doc.word(at))
        at = number.end if number else at + 1
        yield at, piece


def _keys(doc: Doc, start: int) -> Iterator[tuple[int, str]]:
    key = ""
    for end, piece in _pieces(doc, start):
        key += piece
        yield end, key


@lru_cache(maxsize=256)
def _index(choices: tuple[str, ...]) -> _Index:
    whole, parts, groups = defaultdict(list), defaultdict(list), defaultdict(list)
    for choice in choices:
        written = Doc(choice.replace("_", " "))
        pieces = tuple(piece for _, piece in _pieces(written, 0))
        for key in {"".join(pieces), "".join("<2>" if p == "too" else p for p in pieces)}:
            whole[key].append(choice)  # a recogniser writes "two thin"
        for sign in islice((sign for sign in _SIGNS if sign in choice), 1):
            for said in listed(_SIGNS[sign]):
                in_words = _pieces(Doc(choice.replace(sign, f" {said} ")), 0)
                whole["".join(piece for _, piece in in_words)].append(choice)
        for run in {pieces[a:b] for b in range(len(pieces) + 1) for a in range(b)}:
            parts["".join(run)].append(choice)
        for end, group in _SYNONYMS.at(written.tokens, 0):
            if end == len(written):
                groups[group].append(choice)
    if len(choices) == 3 and {*groups.get("low", ()), *groups.get("high", ())} == {*choices[::2]}:
        groups["middle"] = [choices[1]]
    return _Index(dict(whole), dict(parts), dict(groups))
