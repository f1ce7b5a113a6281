"""Puts together the meaning of an utterance: segments, clauses, claims, doubts, verdicts."""

from msgspec.structs import replace

from domains.checklist.answers.claims import follow
from domains.checklist.answers.clauses import Clause, clauses
from domains.checklist.answers.context import Context
from domains.checklist.answers.doubts import weigh
from domains.checklist.answers.segments import segment
from domains.checklist.answers.trail import Claim, Trail
from domains.checklist.answers.verdicts import verdict
from domains.meaning import Answer, Meaning, Problem, Request


def meaning_of(context: Context) -> Meaning:
    segments, tied = segment(context)
    found = clauses(context, segments)
    trail = follow(context, found)
    standing = weigh(context, found, trail)
    by_step: dict[str, list[Claim]] = {}
    for claim in standing:
        by_step.setdefault(claim.step.id, []).append(claim)
    verdicts = [verdict(context, claims) for claims in by_step.values()]
    answers = tuple(
        replace(v, doubtful=v.doubtful or tied) for v in verdicts if isinstance(v, Answer)
    )
    problems = [v for v in verdicts if isinstance(v, Problem)]
    if any(problem.kind == "which_step" for problem in problems):  # it may be that step's value
        answers = tuple(answer for answer in answers if answer.term or not answer.doubtful)
    return Meaning(
        answers=answers,
        problem=next((p for p in problems if p.kind != "not_current" or not answers), None),
        assent=_assent(context, found, trail, answers),
        requests=tuple(v for v in verdicts if isinstance(v, Request)),
        rest=_rest(context, found, trail, standing),
    )


def _assent(
    context: Context, found: list[Clause], trail: Trail, answers: tuple[Answer, ...]
) -> bool | None:
    """The yes or no that comes with something else: "no, 130", "yes, and no leaks"."""
    focus = context.focus
    firm = [particle for particle in trail.assents if particle.kind != "go on"] or trail.assents
    said = {particle.agrees for particle in firm if particle.is_sure}
    if len(said) != 1 or (focus.expects == "go_ahead" and trail.claims):
        return None
    if not said.pop():
        return False if trail.claims or not any(c.has("aside", "hedge") for c in found) else None
    if focus.expects == "confirmation":
        if any(answer.step == focus.step and answer.value != focus.pending for answer in answers):
            return False  # "yes, 130", when 113 was read back
        own = [claim.heard for claim in trail.claims if claim.step is context.asked]
        if trail.marker or any(heard.problem or heard.rejected for heard in own):
            return None
    if not found[0].is_accounted_for or any(clause.has("hedge") for clause in found):
        return None
    loose = [clause for clause in found if not clause.is_accounted_for]
    if loose and (firm[0].kind != "yes" or any(_qualifies(context, clause) for clause in loose)):
        return None
    return True


def _qualifies(context: Context, clause: Clause) -> bool:
    """Whether words that were not understood may undo a yes: they have a "but" or a number."""
    starts = [segment.start for segment in clause.segments]
    return context.said.word(starts[0]) == "but" or any(context.said.numbers[at] for at in starts)


def _rest(context: Context, found: list[Clause], trail: Trail, standing: list[Claim]) -> str:
    used = {id(claim.clause) for claim in standing}
    unplaced = {id(clause) for clause in trail.unplaced}
    spans: list[tuple[int, int]] = []
    for clause in found:
        asks_for_time = clause is found[-1] and clause.has("hold")
        is_left = id(clause) in unplaced or not clause.is_accounted_for or asks_for_time
        if id(clause) in used or not is_left:
            continue
        first, end = clause.segments[0], clause.segments[-1].end
        if spans and spans[-1][1] == first.start:
            spans[-1] = (spans[-1][0], end)
        else:
            spans.append(
                (first.end if first.role == "link" and first.end < end else first.start, end)
            )
    return ", ".join(context.said.verbatim(start, end) for start, end in spans)
