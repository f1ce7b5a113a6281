"""Puts commands together with the answers beside them, which they may take back or put in doubt."""

from collections.abc import Sequence

from msgspec.structs import replace

from domains.commands.data import word_list
from domains.commands.phrasebook import is_only
from domains.commands.scene import (
    ABOUT_THE_AGENT,
    COURTESIES,
    SETTINGS,
    WITH_REASON,
    Found,
    Scene,
)
from domains.meaning import Answer, Command, Meaning, Problem, Request

_TAKES_BACK = (Command.UNDO, Command.WRONG)
_MOVES = (Command.BACK, Command.GO_TO)
# Beside one of these, an answer is as good as it would be alone.
_HARMLESS = (
    None,
    *COURTESIES,
    *SETTINGS,
    *ABOUT_THE_AGENT,
    Command.NOTE,
    Command.GO_ON,
    Command.LEFT,
    Command.STOP,
)


def mix(scene: Scene, found: Sequence[Found]) -> Meaning:
    """The answers in what the commands leave, and the requests that still stand."""
    gaps = [gap for gap in scene.gaps(found) if not (found and _is_preamble(scene, gap, found))]
    meaning = _correction(scene, found, gaps) or _retraction(scene, found, gaps)
    if meaning is None:
        meaning = _side_by_side(scene, found, gaps)
    rivals = next((each.rivals for each in found if each.rivals), None)
    if rivals:
        meaning = replace(meaning, problem=Problem("which_step", options=rivals))
    return doubted(meaning) if meaning.rest else meaning


def doubted(meaning: Meaning) -> Meaning:
    return replace(meaning, answers=tuple(replace(a, doubtful=True) for a in meaning.answers))


def is_separate(scene: Scene, found: Found) -> bool:
    """Whether "and" or a full stop sets a command apart from what went before."""
    utterance, start = scene.utterance, found.span.start
    if start == 0:
        return False
    before = utterance.verbatim(range(start - 1, start))
    ends_sentence = before.endswith(".") and not before.endswith("..")
    return utterance.plain[start] in ("and", "also") or (
        ends_sentence and found.command == Command.NOTE
    )


def _is_preamble(scene: Scene, gap: range, found: Sequence[Found]) -> bool:
    """Whether it only leads up to a command, as "no" does in "no, slow down"."""
    following = next((each for each in found if each.span.start == gap.stop), None)
    if following is None or following.command in (None, *COURTESIES, Command.NOTE, Command.GO_ON):
        return False
    if scene.utterance.plain[gap.stop] == "but":  # "yes, but I can't reach it"
        return False
    return is_only("preamble", scene.utterance, gap) and not is_separate(scene, following)


def _correction(scene: Scene, found: Sequence[Found], gaps: list[range]) -> Meaning | None:
    """In "that's wrong, it's sixty", the value is for the step that the command points at."""
    pointer = next((f for f in found if f.command in (*_TAKES_BACK, *_MOVES)), None)
    if not (pointer and pointer.request and gaps) or gaps[0].start < pointer.span.start:
        return None
    focus, request = scene.focus, pointer.request
    disputed = focus.step if focus.expects == "confirmation" else focus.last
    target = request.step or (None if request.words else disputed)
    text = scene.text_of(gaps)
    if scene.domain is None or target is None or scene.domain.step(target).type == "text":
        return Meaning(requests=_requests(found), rest=text)
    asking = replace(focus, expects="value", step=target, pending=None, last=None)
    meaning = scene.understand(text, asking)
    if not meaning.answers:
        return Meaning(requests=_requests(found), rest=text)
    # "Back" may mean a step that was skipped, and "undo, sixty" two separate things.
    unsure = request.doubtful or (request.step is None and request.command != Command.WRONG)
    answers = tuple(
        replace(a, corrects=a.step in focus.values, doubtful=a.doubtful or (unsure and not a.term))
        for a in meaning.answers
    )
    others = [each for each in found if each.command not in (*_TAKES_BACK, *_MOVES, Command.WAIT)]
    return replace(meaning, answers=answers, requests=_requests(others))


def _retraction(scene: Scene, found: Sequence[Found], gaps: list[range]) -> Meaning | None:
    """In "sixteen, scratch that", what is taken back is sixteen and not the last reading."""
    breaks = [
        each
        for each in found
        if (each.command in (*_TAKES_BACK, Command.WAIT) or each.assent is False)
        and gaps
        and gaps[0].start < each.span.start
    ]
    if not breaks or not scene.understand(scene.text_of(gaps[:1])).answers:
        return None
    others = _requests([each for each in found if each not in breaks])
    if gaps[-1].start > breaks[-1].span.start:
        amended = scene.understand(scene.text_of(gaps, ", sorry, "))
        return _as_said(scene) or replace(amended, requests=others)
    if all(each.command == Command.WAIT for each in breaks):
        return None
    whole = _as_said(scene)  # "it should be 77, I misread it" only explains the correction
    if whole and all(answer.corrects and not answer.doubtful for answer in whole.answers):
        return whole
    return Meaning(problem=Problem("vague", scene.focus.step), requests=others)


def _side_by_side(scene: Scene, found: Sequence[Found], gaps: list[range]) -> Meaning:
    text = scene.text_of(gaps) if found else scene.utterance.text
    meaning = scene.understand(text)
    meaning = replace(meaning, requests=meaning.requests + _requests(found))
    excuse = next((f for f in found if f.command in WITH_REASON), None)
    if excuse and excuse.request and gaps and not is_separate(scene, excuse):
        excused = excuse.request.step or scene.focus.step
        if all(answer.step == excused for answer in meaning.answers):
            return _excused(meaning, excuse.request, text, gaps[0].start < excuse.span.start)
    if meaning.answers and found and _opens_with_objection(scene, gaps):
        return _as_said(scene) or doubted(meaning)
    if meaning.answers:  # in "hold on ... 105", the waiting is over
        over = [
            f.request for f in found if f.command == Command.WAIT and f.span.stop <= gaps[-1].start
        ]
        meaning = replace(meaning, requests=tuple(r for r in meaning.requests if r not in over))
    bare = len(gaps) == 1 and is_only("yes_or_no", scene.utterance, gaps[0])
    answers = tuple(
        replace(answer, doubtful=True)
        if any(_casts_doubt(scene, f, answer, bare) for f in found)
        else answer
        for answer in meaning.answers
    )
    return replace(meaning, answers=answers)


def _opens_with_objection(scene: Scene, gaps: list[range]) -> bool:
    """In "no wait, sixty", what was taken for a command may mark a correction."""
    before = scene.utterance.said(range(gaps[0].start))
    return not word_list("objections").isdisjoint(before[:2])


def _as_said(scene: Scene) -> Meaning | None:
    """The domain's meaning for the whole utterance, if it can account for every word."""
    meaning = scene.understand(scene.utterance.text)
    return meaning if meaning.answers and not meaning.rest else None


def _excused(meaning: Meaning, request: Request, text: str, text_first: bool) -> Meaning:
    """In "the glass is fogged, I can't read it", the other words are the reason."""
    if text_first and meaning.answers and not meaning.rest and request.command == Command.CANT_READ:
        others = tuple(each for each in meaning.requests if each != request)
        return replace(doubted(meaning), requests=others)  # "105, I can barely see it"
    parts = (text, request.words) if text_first else (request.words, text)
    reasoned = replace(
        request,
        words=", ".join(filter(None, parts)),
        doubtful=request.doubtful or bool(meaning.answers),
    )
    return Meaning(requests=tuple(reasoned if r == request else r for r in meaning.requests))


def _casts_doubt(scene: Scene, found: Found, answer: Answer, on_bare_yes_or_no: bool) -> bool:
    request = found.request
    if request is None:
        return found.assent is not None or bool(found.rivals)
    if request.doubtful and found.guessed and request.command not in COURTESIES:
        return True
    if request.command in (Command.GREET, Command.GO_ON):  # "yes, I'm back", but "no, next"
        return on_bare_yes_or_no and "next" not in scene.utterance.said(found.span)
    if request.command in (Command.THANKS, Command.PRAISE) or is_separate(scene, found):
        return request.command in (Command.HELP, Command.ASIDE)
    if request.command in (Command.WAIT, Command.INTRODUCE) and found.span.start == 0:
        return on_bare_yes_or_no
    if on_bare_yes_or_no:
        return True
    # "Stack 420, I can't read this one." But "oil's low, is that bad?" is about the oil.
    subject = request.step or (scene.focus.step if request.command in WITH_REASON else None)
    about_another_step = subject not in (None, answer.step) and found.span.start > 0
    return request.command not in _HARMLESS and not about_another_step


def _requests(found: Sequence[Found]) -> tuple[Request, ...]:
    return tuple(each.request for each in found if each.request)
