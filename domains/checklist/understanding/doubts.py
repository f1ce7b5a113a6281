"""What the rest of an utterance does to each claim: leaves it, puts it in doubt, or voids it."""

from dataclasses import replace

from domains.checklist.understanding.claims import Claim, Claims
from domains.checklist.understanding.clauses import Clause
from domains.checklist.understanding.context import Context
from domains.checklist.understanding.segments import Segment
from domains.meaning import Problem


def weigh(context: Context, clauses: list[Clause], claims: Claims) -> list[Claim]:
    """The claims that stand, each with its doubt settled."""
    places = {id(clause): place for place, clause in enumerate(clauses)}
    claimed = {id(claim.clause) for claim in claims.made}
    standing = []
    for claim in claims.made:
        place = places[id(claim.clause)]
        before, after = (
            [clause for clause in side if id(clause) not in claimed]
            for side in (clauses[max(0, place - 1) : place], clauses[place + 1 : place + 2])
        )
        if _is_mere_talk(context, claim, claims, before + after):
            continue
        if _is_not_current(context, claim, before, after):
            problem = Problem("not_current", claim.step.id)
            claim.heard = replace(claim.heard, value=None, problem=problem)
        claim.doubtful |= _clause_casts_doubt(context, claim, claims)
        claim.doubtful |= _neighbours_cast_doubt(context, claim, before, after)
        standing.append(claim)
    if standing and claims.marker not in ("", "now", "hold"):  # "105, no, sorry"
        last = standing[-1]
        last.doubtful |= not _is_afterword(context, last, clauses)
    return standing


def _is_afterword(context: Context, claim: Claim, clauses: list[Clause]) -> bool:
    """ "It's 420 actually" and "sixty, I said" take nothing back."""
    closing = {context.said.word(at) for at in range(claim.segment.end, len(context.said))}
    if claim.step.id in context.focus.values or claim.marker:
        return closing <= {"actually", "instead", "i", "said", "sorry", "meant", "mean"}
    return closing <= {"actually"} and (context.last is None or context.last.type != claim.step.type)


def _is_mere_talk(context: Context, claim: Claim, claims: Claims, beside: list[Clause]) -> bool:
    """ "No, slow down", "ok, where is it?" and "no, that's wrong" answer nothing."""
    particle = context.said.particles[claim.segment.start]
    if particle is None or particle.end != claim.segment.end or claim.segment.mention:
        return False
    if len(claims.made) > 1:
        return False
    if particle.kind == "no" and claims.marker == "no":
        return True
    if particle.kind in ("go on", "right") and not all(c.is_accounted_for for c in (claim.clause, *beside)):
        return True
    return particle.kind != "yes" and any(clause.is_aside for clause in beside)


def _is_not_current(context: Context, claim: Claim, before: list[Clause], after: list[Clause]) -> bool:
    if claim.clause.has("should"):
        return not claim.marker and not (claim.term and claim.step.id in context.focus.values)
    if claim.clause.has("past"):
        return not (claim.marker and claim.term and claim.step.id in context.focus.values and not claim.clause.strays)
    return not claim.clause.has("now") and any(c.has("past") and not c.has("value") for c in before)


def _clause_casts_doubt(context: Context, claim: Claim, claims: Claims) -> bool:
    clause, segment = claim.clause, claim.segment
    agreed = any(other is not claim and other.step is claim.step and other.is_short != claim.is_short and other.heard.value == claim.heard.value for other in claims.made[:6])
    if clause.is_unsure and not (agreed and not clause.has("hedge")):
        return True
    if context.focus.expects == "go_ahead" and claim.step.type == "yes_no" and not segment.mention:
        # "It's open" may only say that the instruction was followed.
        state = context.said.states[segment.start]
        if state and not state.is_fault and not (claim.heard.explicit and state.senses[0].good):
            return True
    place = clause.segments.index(segment)
    return any(_disturbs(context, other, claim) for other in clause.segments[max(0, place - 6) : place + 7])


def _disturbs(context: Context, other: Segment, claim: Claim) -> bool:
    """A name or a description beside the value that nothing took up."""
    after = other.start >= claim.segment.end
    if other.role == "comment":  # "105 is high" gives a reading; "the high is 105" may not
        return not after or claim.step.type != "number"
    if other.role == "name" and other.mention and after:
        return not context.names.holds(other.mention.steps, claim.step) and not other.mention.item
    if other.role == "degree" and claim.step.type == "yes_no":  # "sort of works", "some are ok"
        state = context.said.states[claim.segment.end - 1]
        return state is not None and not state.is_fault
    return False


def _neighbours_cast_doubt(context: Context, claim: Claim, before: list[Clause], after: list[Clause]) -> bool:
    if any(clause.has("hedge") for clause in before + after):
        return True
    if any(clause.has("past", "either") and not clause.has("value") for clause in after):
        return True
    if claim.term:
        return False
    if any(not clause.is_accounted_for for clause in before):
        return True  # "Bob, ten"
    if claim.step.type == "number":
        # "105, let me look again: 110"
        return any(not c.is_accounted_for and _holds_number(context, c) and not c.has("past") and "?" not in context.said.gap(c.segments[-1].end) for c in after)
    # What follows a yes or a choice may take it back: "yes, but only just".
    return any(
        (clause.strays and not claim.heard.explicit) or _describes(context, clause) or (clause.is_aside and not claim.heard.explicit and claim.step.type == "yes_no")
        for clause in after
    )


def _holds_number(context: Context, clause: Clause) -> bool:
    return any(context.said.numbers[s.start] for s in clause.segments if s.role == "value")


def _describes(context: Context, clause: Clause) -> bool:
    return clause.has("comment") and context.said.word(clause.segments[0].start) in ("but", "though")
