"""Reads one of a step's choices."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import takewhile

import jellyfish
from msgspec import Struct
from msgspec.structs import replace

from domains.checklist.answers.cues import EXCEPTIONS
from domains.checklist.answers.utterance import Heard, Utterance
from domains.checklist.states import GENERAL
from domains.checklist.step import Step
from domains.language.lexicon import read_beside
from domains.language.phrases import Phrases
from domains.language.tokens import Words, singular, stem, tokenize, words
from domains.meaning import Problem

_DATA = read_beside(__file__)
_SYNONYMS: Phrases[str] = Phrases(_DATA["synonyms"])
_EVERY = Phrases({"every": _DATA["every"]})
_LONGEST_CHOICE_WORDS = 12
_INEXACT_STRAIN = 1  # the author's own words come first
_NEAR_MISS_STRAIN = 15
_CLEAR_TYPO_LETTERS = 6  # shorter words are one letter away from too many others
_MOST_COMPARED = 60  # choices, for a near miss: in a longer list something always sounds alike


class _Options(Struct, frozen=True):
    whole: dict[str, list[str]]  # by all their words, joined
    parts: dict[str, list[str]]  # by each run of their words
    groups: dict[str, list[str]]  # by their group of synonyms
    longest: int


def read_choice(said: Utterance, start: int, step: Step) -> Iterator[Heard]:
    options = _options(step.choices)
    exact_end = start
    for end, key in _keys(said, start, options.longest):
        if key in options.whole:
            exact_end = end
            heard = _one_of(_as_typed(said, start, end, options.whole[key]), end, step)
            yield heard
            if said.numbers[start] and said.word(end) == "full":  # "three quarters full"
                yield replace(heard, end=end + 1)
    inexact = [
        *_parts(said, start, step, options),
        *_synonyms(said, start, step, options),
        *_several(said, start, step, options),
        *_absent(said, start, step, options),
        *_roughly(said, start, step),
    ]
    yield from (heard for heard in inexact if heard.end > exact_end)
    if exact_end == start and not inexact and len(step.choices) <= _MOST_COMPARED:
        yield from _near_misses(said, start, step)


def choices_meaning(step: Step, group: str) -> list[str]:
    """The choices in a group of synonyms, or that are the word "yes" or "no"."""
    options = _options(step.choices)
    return options.groups.get(group) or options.whole.get(group, [])


def _one_of(
    found: list[str], end: int, step: Step, doubtful: bool = False, strain: int = 0
) -> Heard:
    if len(found) > 1:
        return Heard(end, problem=Problem("which_choice", step.id, tuple(found)), strain=strain)
    return Heard(end, (found[0],) if step.multiple else found[0], doubtful=doubtful, strain=strain)


def _as_typed(said: Utterance, start: int, end: int, found: list[str]) -> list[str]:
    """Choices that differ only in signs or endings ("A", "A+") are told apart by the text."""
    typed = (said.verbatim(start, end) + said.gap(end)).lower().rstrip(" .,")
    return [choice for choice in found if choice.lower() == typed] or found


def _parts(said: Utterance, start: int, step: Step, options: _Options) -> Iterator[Heard]:
    for end, key in _keys(said, start, options.longest):
        only_cues = all(said.cues[at] or said.word(at) == "no" for at in range(start, end))
        if key in options.parts and key not in options.whole and not only_cues:
            found = options.parts[key]
            # "Damage" is not "no damage", and 5 is not "under 5".
            turned = any(_is_qualified(choice) for choice in found)
            yield _one_of(found, end, step, doubtful=turned, strain=_INEXACT_STRAIN)


def _is_qualified(choice: str) -> bool:
    turning = {"no", "not", "non", "free", "without", "under", "over", "below", "above", "than"}
    return any(t.word in turning or t.word in "<>" for t in tokenize(choice))


def _synonyms(said: Utterance, start: int, step: Step, options: _Options) -> Iterator[Heard]:
    normal = list(step.normal) if isinstance(step.normal, tuple) else []
    groups = list(_SYNONYMS.at(said.tokens, start))
    state = said.states[start]
    if state and state.senses[0].aspect == GENERAL and state.senses[0].good:
        groups.append((state.end, "good"))
    for end, group in dict.fromkeys(groups):
        if found := options.groups.get(group):
            # With "good" and "fair" both normal, "ok" may be either.
            unsure = (group == "good" and len(normal) > 1) or said.word(start) == "read"
            yield _one_of(found, end, step, doubtful=unsure, strain=_INEXACT_STRAIN)
        elif group == "good" and normal and not step.multiple:
            acknowledges = (
                said.word(start) in ("ok", "all")
                and len(said) == end - start
                and said.word(end - 1) != "good"
            )
            yield _one_of(normal, end, step, doubtful=acknowledges, strain=_INEXACT_STRAIN)


def _several(said: Utterance, start: int, step: Step, options: _Options) -> Iterator[Heard]:
    if not step.multiple:
        return
    nothing = options.groups.get("none", [])
    for end, group in _SYNONYMS.at(said.tokens, start):
        if group == "none" and not nothing:
            yield Heard(end, ())
    everything = tuple(choice for choice in step.choices if choice not in nothing)
    for end, _ in _EVERY.at(said.tokens, start):
        if said.pause(end):
            yield Heard(end, everything)
    exception = EXCEPTIONS.longest(said.tokens, start)
    if exception and exception[1] == "all":
        yield from _all_but(said, exception[0], step, everything)
    if said.word(start) == "both" and len(everything) == 2 and said.pause(start + 1):
        yield Heard(start + 1, everything)


def _all_but(said: Utterance, start: int, step: Step, left: tuple[str, ...]) -> Iterator[Heard]:
    """ "Everything except gloves and boots". The list may go on past a word that is not known."""
    options = _options(step.choices)
    for at in said.past_fillers(start + (said.word(start) in ("and", "or"))):
        named = [(end, options.parts.get(key, [])) for end, key in _keys(said, at, options.longest)]
        if found := [(end, choices[0]) for end, choices in named if len(choices) == 1]:
            end, excepted = found[-1]
            if excepted in left:
                left = tuple(choice for choice in left if choice != excepted)
                yield Heard(end, left, doubtful=end < len(said))
                yield from _all_but(said, end, step, left)
            return


def _absent(said: Utterance, start: int, step: Step, options: _Options) -> Iterator[Heard]:
    """ "No smoke" is the choice "none" for "exhaust smoke"."""
    nothing, named = options.groups.get("none"), words(step.name)
    if nothing and said.word(start) == "no" and not said.pause(start + 1):
        ends = range(start + 2, start + 2 + len(named))
        for end in takewhile(lambda end: stem(said.word(end - 1)) in map(stem, named), ends):
            yield _one_of(nothing, end, step)


def _roughly(said: Utterance, start: int, step: Step) -> Iterator[Heard]:
    """ "Bluish", "reddish"."""
    root = said.word(start).removesuffix("ish")
    if root != said.word(start) and len(root) > 2:
        spellings = (root, f"{root}e", root[:-1] if root[-1] == root[-2] else root)
        if found := [choice for choice in step.choices if choice.lower() in spellings]:
            yield _one_of(found, start + 1, step, strain=_INEXACT_STRAIN)


def _near_misses(said: Utterance, start: int, step: Step) -> Iterator[Heard]:
    """Words that are a letter or a sound away from a choice, and mean nothing else here."""
    word = said.word(start)
    if not word.isalpha() or said.numbers[start] or said.particles[start] or said.states[start]:
        return
    if said.cues[start] and word != "hi":
        return
    for end in range(start + 1, min(len(said), start + 2) + 1):
        heard = "".join(said.word(at) for at in range(start, end))
        if end > start + 1 and (said.cues[end - 1] or said.pause(end - 1)):
            return
        near = {choice: gap for choice in step.choices if (gap := _distance(heard, choice))}
        if near:
            clear = max(near.values()) == 1 and len(heard) >= _CLEAR_TYPO_LETTERS
            yield _one_of(list(near), end, step, doubtful=not clear, strain=_NEAR_MISS_STRAIN)


def _distance(heard: str, choice: str) -> int | None:
    """1 for a slip of one letter after the first, 2 for other near misses, else None."""
    written = "".join(filter(str.isalnum, choice.lower()))
    if len(written) < 3 or not written.isalpha() or abs(len(written) - len(heard)) > 2:
        return None
    if heard.endswith(written) and len(heard) > len(written) + 1:
        return None  # "unlocked" is no slip for "locked"
    edits = jellyfish.damerau_levenshtein_distance(heard, written)
    if edits == 1:
        return 1 if heard[0] == written[0] else 2
    alike = edits <= 2 and (
        len(written) >= 6 or jellyfish.metaphone(heard) == jellyfish.metaphone(written)
    )
    return 2 if alike or (len(heard) > 1 and heard + "gh" == written) else None


def _pieces(said: Utterance, start: int, most: int) -> Iterator[tuple[int, str]]:
    """Words in one form, and numbers in digits, so that "three quarters" is "3/4"."""
    index = start
    while index < len(said) and index < start + most:
        number = said.numbers[index]
        piece = f"<{number.exact}>" if number else stem(singular(said.word(index)))
        index = number.end if number else index + 1
        yield index, piece


def _keys(said: Utterance, start: int, most: int) -> Iterator[tuple[int, str]]:
    key, previous = "", start
    for end, piece in _pieces(said, start, most + 4):
        if key and said.pause(previous) and most < 3:
            return
        key, previous = key + piece, end
        yield end, key


@lru_cache(maxsize=256)
def _options(choices: tuple[str, ...]) -> _Options:
    whole, parts, groups = defaultdict(list), defaultdict(list), defaultdict(list)
    longest = 1
    for choice in choices:
        written = Utterance(choice.replace("_", " "))
        pieces: Words = tuple(piece for _, piece in _pieces(written, 0, _LONGEST_CHOICE_WORDS))
        longest = max(longest, len(pieces))
        for key in {"".join(pieces), "".join("<2>" if p == "too" else p for p in pieces)}:
            whole[key].append(choice)  # a recogniser writes "two thin"
        runs = {pieces[a:b] for b in range(len(pieces) + 1) for a in range(b)}
        for run in runs:
            parts["".join(run)].append(choice)
        for end, group in _SYNONYMS.at(written.tokens, 0):
            if end == len(written):
                groups[group].append(choice)
    if len(choices) == 3 and {*groups.get("low", ()), *groups.get("high", ())} == {*choices[::2]}:
        groups["middle"] = [choices[1]]
    return _Options(dict(whole), dict(parts), dict(groups), longest)
