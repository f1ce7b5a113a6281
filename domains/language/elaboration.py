"""A clear answer with a harmless remark: "nope, it's been gritted", "37 at the heel".

No list can hold such remarks, so they are known by what they lack: a word that would bear on the
answer, a value of their own, or the sound of a command or of chat.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from domains.checklist.states import state_at
from domains.checklist.step import Step
from domains.commands.guesses import FLOOR
from domains.commands.scene import Scene
from domains.language.lexicon import listed, read_beside
from domains.language.numbers import number_at
from domains.language.phrases import Phrases
from domains.language.polarity import assent
from domains.language.tokens import Token, tokenize, word_at, words
from domains.language.units import unit_at
from domains.meaning import Command, Meaning
from domains.values import Value

_DATA = read_beside(__file__)
_OPENINGS: Phrases[str] = Phrases(_DATA["openings"])
_UNSAFE: Phrases[str] = Phrases(_DATA["unsafe"])
_RESERVATIONS, _ABOUT_THEMSELVES, _ALL_IS_WELL, _BESIDE_A_NUMBER = (
    Phrases({heading: _DATA[heading]})
    for heading in ("reservations", "about themselves", "all is well", "beside a number")
)
_LEADING_ON = frozenset(listed(_DATA["leading on"]))
_OTHER_TENSES = frozenset(listed(_DATA["other tenses"]))
_OWN_DOING = frozenset(listed(_DATA["own doing"]))
_NO_ANSWER = frozenset(map(words, listed(_DATA["no answer"])))

_LONGEST_REMARK_WORDS = 12
_LONGEST_UTTERANCE_WORDS = 30  # each cut costs a parse
_LONGEST_AMBIGUOUS_UNIT_LETTERS = 2  # "in", "a", "at"


class _Cut(NamedTuple):
    answer: str
    remark: str
    joint: str  # "pause", "before", or a heading under `openings` in elaboration.yml


def without_remark(scene: Scene, whole: Meaning) -> Meaning | None:
    """The sure answers that are left without a harmless remark. `whole` is the meaning with it."""
    is_settled = whole.answers and not any(answer.doubtful for answer in whole.answers)
    if is_settled or whole.problem or not all(request.doubtful for request in whole.requests):
        return None
    for cut in _cuts(scene.utterance.text):
        meaning = scene.understand(cut.answer)
        if _is_clear(meaning) and _stands_alone(cut):
            harmless = _agrees(whole, meaning) and _is_harmless(scene, cut, meaning)
            return meaning if harmless else None
    return None


def _cuts(text: str) -> Iterator[_Cut]:
    """Ways to part an answer from a remark, with the shortest closing remark first."""
    tokens = tokenize(text)
    if "?" in text or len(tokens) > _LONGEST_UTTERANCE_WORDS:
        return
    starts = [at for at in range(1, len(tokens)) if tokens[at].start > tokens[at - 1].start]
    for at in reversed(starts):
        opening = _OPENINGS.longest(tokens, at)
        joint = "pause" if tokens[at].follows_pause else opening and opening[1]
        if joint and len(tokens) - at <= _LONGEST_REMARK_WORDS:
            yield _Cut(text[: tokens[at - 1].end], text[tokens[at].start :], joint)
    for at in starts if word_at(tokens, 0) in _OWN_DOING else ():
        if tokens[at].follows_pause and at <= _LONGEST_REMARK_WORDS:
            yield _Cut(
                text[tokens[at - 1].end :].lstrip(",. "), text[: tokens[at - 1].end], "before"
            )


def _stands_alone(cut: _Cut) -> bool:
    """Unlike "ok", which may only open the remark, and "no, but", which leads into it."""
    said = words(cut.answer)
    agrees = assent(cut.answer)
    if (cut.joint == "subject" and agrees is None) or (cut.joint == "place" and agrees is False):
        return False
    is_current = _OTHER_TENSES.isdisjoint(said)
    return is_current and said not in _NO_ANSWER and said[-1] not in _LEADING_ON


def _is_clear(meaning: Meaning) -> bool:
    loose_ends = meaning.rest or meaning.problem or meaning.requests
    return bool(meaning.answers) and not (loose_ends or any(a.doubtful for a in meaning.answers))


def _agrees(other: Meaning, meaning: Meaning) -> bool:
    """Whether the other meaning holds no value that this one lacks."""
    values = {answer.step: answer.value for answer in meaning.answers}
    return not other.problem and all(values.get(a.step) == a.value for a in other.answers)


def _is_harmless(scene: Scene, cut: _Cut, meaning: Meaning) -> bool:
    assert scene.domain is not None
    nearest = meaning.answers[0 if cut.joint == "before" else -1]
    step, remark = scene.domain.step(nearest.step), tokenize(cut.remark)
    if step.multiple or _holds(remark, _UNSAFE) or _holds_number(remark):
        return False
    if step.type == "yes_no" and _holds(remark, _ABOUT_THEMSELVES):
        return False
    if step.type == "number":
        bears_on_it = _may_change_number(cut, remark, step)
    elif step.is_normal(nearest.value):
        bears_on_it = _may_admit_fault(cut, remark, nearest.value)
    else:
        bears_on_it = nearest.value is True and _holds(remark, _ALL_IS_WELL)
    if bears_on_it or _names_another_step(scene, remark, step):
        return False
    return _agrees(scene.understand(cut.remark), meaning) and _is_about_the_plant(scene, cut)


def _holds(remark: Sequence[Token], phrases: Phrases[str]) -> bool:
    return any(phrases.longest(remark, at) for at in range(len(remark)))


def _holds_number(remark: Sequence[Token]) -> bool:
    """ "The left one" and "all four" count things, and are no values."""
    return any(
        number_at(remark, at) and token.word != "one" and word_at(remark, at - 1) != "all"
        for at, token in enumerate(remark)
    )


def _has_reservation(remark: Sequence[Token]) -> bool:
    states = (state_at(remark, at) for at in range(len(remark)))
    return _holds(remark, _RESERVATIONS) or any(state and state.is_fault for state in states)


def _may_admit_fault(cut: _Cut, remark: Sequence[Token], value: Value) -> bool:
    """ "Fine at the front" leaves out the back, and "no, steam's escaping" may be a leak."""
    is_happening = value is False and any(
        verb.word in ("is", "are") and after.word.endswith("ing")
        for verb, after in pairwise(remark)
    )
    return cut.joint == "place" or is_happening or _has_reservation(remark)


def _may_change_number(cut: _Cut, remark: Sequence[Token], step: Step) -> bool:
    """By giving it another unit, or another owner: "I've read the return, it's 60"."""
    has_unit = any(
        len(token.word) > _LONGEST_AMBIGUOUS_UNIT_LETTERS and unit_at(remark, at, step.unit)
        for at, token in enumerate(remark)
    )
    has_owner = cut.joint == "before" and any(token.word == "the" for token in remark)
    is_pronoun = words(cut.answer)[-1] == "one" and cut.joint != "pause"  # "one on the left"
    is_qualified = _holds(remark, _BESIDE_A_NUMBER) or _has_reservation(remark)
    return has_unit or has_owner or is_pronoun or is_qualified


def _names_another_step(scene: Scene, remark: Sequence[Token], step: Step) -> bool:
    """Then the answer may be meant for that one: "no, the hour meter"."""
    assert scene.domain is not None
    things = (after.word for article, after in pairwise(remark) if article.word == "the")
    named = (scene.domain.find_steps(thing, scene.focus) for thing in things)
    return any(steps and step.id not in steps for steps in named)


def _is_about_the_plant(scene: Scene, cut: _Cut) -> bool:
    intent, probability = scene.classify(cut.remark)
    if intent in ("remark", "out_of_scope") or cut.joint == "place":
        return intent == "remark"
    return probability < FLOOR or (cut.joint == "before" and intent == Command.GO_ON)
