"""Puts commands together with the answers beside them, which they may take back or put in doubt."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from domains.commands.phrasebook import is_only
from domains.commands.scene import COURTESIES, WITH_REASON, Found, Scene
from domains.meaning import Answer, Command, Meaning, Problem, Request

Understand = Callable[..., Meaning]
"""`Scene.parse` or `Scene.understand`."""

_TAKES_BACK = (Command.UNDO, Command.WRONG)
_MOVES = (Command.BACK, Command.GO_TO)
# Beside one of these, or a setting, an answer is as good as it would be alone.
_HARMLESS = (*COURTESIES, Command.NOTE, Command.LEFT, Command.STOP, Command.INTRODUCE)


def mix(scene: Scene, found: Sequence[Found], understand: Understand) -> Meaning:
    """The answers in what the commands leave, and the requests that still stand."""
    gaps = [gap for gap in scene.gaps(found) if not _is_preamble(scene, gap, found)]
    meaning = _correction(scene, found, gaps, understand) or _retraction(scene, found, gaps)
    meaning = meaning or _side_by_side(scene, found, gaps, understand(scene, *gaps))
    rivals = next((each.rivals for each in found if each.rivals), None)
    return replace(meaning, problem=Problem("which_step", options=rivals)) if rivals else meaning


def is_separate(scene: Scene, found: Found) -> bool:
    """Whether "and" or a full stop sets a command apart from what went before."""
    doc, start = scene.doc, found.span.start
    is_new_sentence = doc.gap(start).strip() == "." and found.command == Command.NOTE
    return start > 0 and (doc.word(start) in ("and", "also") or is_new_sentence)


def _is_preamble(scene: Scene, gap: range, found: Sequence[Found]) -> bool:
    """Whether it only leads up to a command, as "no" does in "no, slow down"."""
    following = next((each for each in found if each.span.start == gap.stop), None)
    if following is None or following.command in (None, *COURTESIES, Command.NOTE, Command.GO_ON):
        return False
    if following.request and following.request.doubtful and not following.guessed:
        return False  # "nope, next"
    is_apart = scene.doc.word(gap.stop) == "but" or is_separate(scene, following)
    return is_only("preamble", scene.doc, gap) and not is_apart


def _correction(
    scene: Scene, found: Sequence[Found], gaps: list[range], understand: Understand
) -> Meaning | None:
    """In "that's wrong, it's sixty", the value is for the step that the command points at."""
    pointer = next((f for f in found if f.command in (*_TAKES_BACK, *_MOVES)), None)
    if not (pointer and pointer.request and gaps) or gaps[0].start < pointer.span.start:
        return None
    focus, request = scene.focus, pointer.request
    disputed = focus.step if focus.expects == "confirmation" else focus.last
    target = request.step or (None if request.words else disputed)
    asking = replace(focus, expects="value", step=target, pending=None, last=None)
    meaning = understand(replace(scene, focus=asking), *gaps)
    if not meaning.answers:
        return replace(meaning, problem=None, requests=_requests(found))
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
    after = [each for each in found if gaps and each.span.start >= gaps[0].stop]
    breaks = [each for each in after if each.command in _TAKES_BACK or each.assent is False]
    if not (breaks and scene.parse(next(scene.doc.clauses(gaps[0]))).answers):
        return None
    others = _requests([each for each in found if each not in breaks])
    return Meaning(problem=Problem("vague", scene.focus.step), requests=others)


def _side_by_side(
    scene: Scene, found: Sequence[Found], gaps: list[range], said: Meaning
) -> Meaning:
    excuse = next((each for each in found if each.command in WITH_REASON), None)
    if excuse and excuse.request and gaps and not is_separate(scene, excuse):
        request, is_first = excuse.request, gaps[0].start < excuse.span.start
        if all(answer.step == (request.step or scene.focus.step) for answer in said.answers):
            is_answered = any(not answer.risk for answer in said.answers)
            if is_first and is_answered and request.command == Command.CANT_READ:
                return said.doubted()  # "105, I can barely see it"
            if is_first and is_answered and request.doubtful and not excuse.guessed:
                return said  # "105, next"
            # In "the glass is fogged, I can't read it", the other words are the reason.
            parts = (scene.part(*gaps).text, request.words)[:: 1 if is_first else -1]
            words = ", ".join(filter(None, parts))
            reasoned = replace(request, words=words, doubtful=request.doubtful or is_answered)
            return Meaning(
                requests=tuple(reasoned if r == request else r for r in _requests(found))
            )
    if said.answers:  # in "hold on ... 105", the waiting is over
        found = [f for f in found if f.command != Command.WAIT or f.span.stop > gaps[-1].start]
    is_bare = len(gaps) == 1 and is_only("yes_or_no", scene.doc, gaps[0])
    answers = tuple(
        replace(a, doubtful=a.doubtful or any(_qualifies(scene, f, a, is_bare) for f in found))
        for a in said.answers
    )
    return replace(said, answers=answers, requests=said.requests + _requests(found))


def _qualifies(scene: Scene, found: Found, answer: Answer, is_bare_yes_or_no: bool) -> bool:
    """Whether the answer may mean something else beside this command."""
    request = found.request
    if request is None or (request.doubtful and found.guessed):
        return True
    command = request.command
    if command in (Command.GREET, Command.GO_ON):  # "yes, I'm back", but "no, next"
        return is_bare_yes_or_no and "next" not in scene.doc.said(found.span)
    if command in (Command.THANKS, Command.PRAISE) or is_separate(scene, found):
        return command in (Command.HELP, Command.ASIDE)
    # "Stack 420, I can't read this one." But "oil's low, is that bad?" is about the oil.
    subject = request.step or (scene.focus.step if command in WITH_REASON else None)
    is_elsewhere = subject not in (None, answer.step) and found.span.start > 0
    return is_bare_yes_or_no or not (command in _HARMLESS or command.setting or is_elsewhere)


def _requests(found: Sequence[Found]) -> tuple[Request, ...]:
    return tuple(each.request for each in found if each.request)
