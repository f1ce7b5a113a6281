"""Reads utterances against one checklist."""

import re
from dataclasses import replace

from domains.checklist.understanding.claims import Claim, Claims
from domains.checklist.understanding.clauses import Clause, clauses
from domains.checklist.understanding.context import Context
from domains.checklist.understanding.doubts import weigh
from domains.checklist.understanding.names import Names
from domains.checklist.understanding.segments import segment
from domains.checklist.understanding.utterance import Utterance
from domains.checklist.understanding.verdicts import verdict
from domains.language.polarity import assent
from domains.meaning import Answer, Focus, Meaning, Problem, Request
from domains.step import Step

_CHANGE_OF_TEXT = re.compile(
    r"\W*(?:(?:no|sorry|actually|please)\W+)*(?:change|correct|update|set)\s+(.{1,80}?)\s+to\b[\s:,]*(\S.*)",
    re.IGNORECASE | re.DOTALL,
)


class Reader:
    def __init__(self, steps: tuple[Step, ...]) -> None:
        self._names = Names(steps)

    def find_steps(self, words: str, focus: Focus) -> tuple[str, ...]:
        context = Context(Utterance(words), focus, self._names)
        said, names = context.said, self._names
        found = [
            mention
            for start in said.past_fillers(0)
            for mention in names.mentions(said, start, None)
            if any(at == len(said) or said.verbatim(at, len(said)).lower() in ("step", "question", "check") for at in said.past_fillers(mention.end))
        ]
        if not found:
            return ()
        mention = max(found, key=lambda each: (bool(each.exact), len(each.keys)))
        steps = context.sample(mention)
        steps = [step for step in steps if names.holds(mention.exact, step)] or steps
        here = next((step.item for step in (context.asked, context.last) if step and step.item), "")
        steps = [step for step in steps if here and step.item == here] or steps
        return tuple(sorted((step.id for step in steps), key=names.positions.__getitem__))

    def understand(self, text: str, focus: Focus) -> Meaning:
        if focus.expects in ("note", "domain") or not text.strip():
            return Meaning(rest=text)
        if focus.expects != "value" and (agreed := assent(text)) is not None:
            return Meaning(assent=agreed)
        asked = self._names.step(focus.step)
        if asked and asked.type == "text" and focus.expects in ("value", "go_ahead"):
            # After an instruction or in a pause, they may not be dictating yet.
            return Meaning((Answer(asked.id, text.strip(), doubtful=focus.expects != "value"),))
        if changed := self._changed_text(text, focus):
            return Meaning((changed,))
        meaning = _meaning(Context(Utterance(text), focus, self._names))
        return Meaning(rest=text) if replace(meaning, rest="") == Meaning() else meaning

    def _changed_text(self, text: str, focus: Focus) -> Answer | None:
        match = _CHANGE_OF_TEXT.fullmatch(text.strip())
        found = self.find_steps(match[1], focus) if match else ()
        step = self._names.step(found[0]) if len(found) == 1 else None
        if match is None or step is None or step.type != "text":
            return None
        return Answer(step.id, match[2], term=step.name, corrects=True)


def _meaning(context: Context) -> Meaning:
    segments, tied = segment(context)
    found = clauses(context, segments)
    claims = Claims(context)
    claims.read(found)
    standing = weigh(context, found, claims)
    by_step: dict[str, list[Claim]] = {}
    for claim in standing:
        by_step.setdefault(claim.step.id, []).append(claim)
    verdicts = [verdict(context, of_step) for of_step in by_step.values()]
    answers = tuple(
        replace(each, doubtful=True) if tied else each for each in verdicts if isinstance(each, Answer)
    )
    problems = [each for each in verdicts if isinstance(each, Problem)]
    return Meaning(
        answers=answers,
        problem=next((p for p in problems if p.kind != "not_current" or not answers), None),
        assent=_assent(context, found, claims, answers),
        requests=tuple(each for each in verdicts if isinstance(each, Request)),
        rest=_rest(context, found, claims, standing),
    )


def _assent(context: Context, found: list[Clause], claims: Claims, answers: tuple[Answer, ...]) -> bool | None:
    focus = context.focus
    firm = [particle for particle in claims.assents if particle.kind != "go on"] or claims.assents
    said = {particle.agrees for particle in firm if particle.is_sure}
    if len(said) != 1 or (focus.expects == "go_ahead" and claims.made):
        return None
    if not said.pop():
        return False if claims.made or not any(c.has("aside", "hedge") for c in found) else None
    if focus.expects == "confirmation":
        if any(a.step == focus.step and a.value != focus.pending for a in answers):
            return False  # "yes, 130", when 113 was read back
        own = [c for c in claims.made if c.step is context.asked]
        if claims.marker or any(c.heard.problem or c.heard.rejected for c in own):
            return None
    opening = found[0]
    if not opening.is_accounted_for or any(c.has("hedge") for c in found):
        return None
    loose = [clause for clause in found if not clause.is_accounted_for]
    turned = any(context.said.word(c.segments[0].start) == "but" or any(context.said.numbers[s.start] for s in c.segments) for c in loose)
    return None if turned or (loose and firm[0].kind != "yes") else True


def _rest(context: Context, found: list[Clause], claims: Claims, standing: list[Claim]) -> str:
    used = {id(claim.clause) for claim in standing}
    unplaced = {id(clause) for clause in claims.unplaced}
    left = [
        clause
        for clause in found
        if id(clause) not in used and (id(clause) in unplaced or not clause.is_accounted_for or (clause is found[-1] and clause.has("hold")))
    ]
    spans: list[list[int]] = []
    for clause in left:
        start, end = clause.segments[0].start, clause.segments[-1].end
        if spans and spans[-1][1] == start:
            spans[-1][1] = end
        else:
            spans.append([clause.segments[0].end if clause.segments[0].role == "link" and len(clause.segments) > 1 else start, end])
    return ", ".join(context.said.verbatim(start, end) for start, end in spans)
