"""What the rest of an utterance does to each claim: leaves it, puts it in doubt, or voids it."""

from itertools import zip_longest

from msgspec.structs import replace

from domains.checklist.answers.clauses import Clause
from domains.checklist.answers.context import Context
from domains.checklist.answers.cues import AFTERWORDS, BUSY, NARROWING
from domains.checklist.answers.questions import question
from domains.checklist.answers.segments import Segment
from domains.checklist.answers.talk import bare_particle
from domains.checklist.answers.trail import Claim, Trail
from domains.checklist.states import Sense
from domains.language.tokens import stem
from domains.meaning import Problem

_REACH = 6  # segments or claims, either way: further off, nothing bears on a value
_PARTLY = ("partly", "partially")
_LASTING = ("date", "damage", "function", "presence")  # faults of these kinds do not pass


def weigh(context: Context, clauses: list[Clause], trail: Trail) -> list[Claim]:
    """The claims that stand, each with its doubt settled."""
    places = {id(clause): place for place, clause in enumerate(clauses)}
    claimed = {id(claim.clause) for claim in trail.claims}
    unplaced = {id(clause) for clause in trail.unplaced}
    standing = []
    for claim, following in zip_longest(trail.claims, trail.claims[1:]):
        if following and _is_moved(context, claim, following):
            if following.heard.value == claim.heard.value:
                continue
            claim.doubtful = True
        claim.doubtful |= id(claim.clause) in unplaced and claim.step.type != "number"  # "half on"
        place = places[id(claim.clause)]
        before = [c for c in clauses[max(0, place - 1) : place] if id(c) not in claimed]
        after = [c for c in clauses[place + 1 : place + 2] if id(c) not in claimed]
        if _is_mere_talk(context, claim, trail, before + after):
            continue
        if len(trail.claims) == 1 and _is_lasting(context, claim):
            claim.doubtful = True
        elif _is_not_current(context, claim, before):
            problem = Problem("not_current", claim.step.id)
            claim.heard = replace(claim.heard, value=None, problem=problem)
        claim.doubtful |= _clause_casts_doubt(context, claim, trail)
        claim.doubtful |= _neighbours_cast_doubt(context, claim, before, after)
        standing.append(claim)
    if standing and trail.marker not in ("", "now", "hold"):  # "105, no, sorry"
        standing[-1].doubtful |= not _is_afterword(context, standing[-1])
    return standing


def _is_moved(context: Context, claim: Claim, following: Claim) -> bool:
    """ "Steam 410, sorry, stack 410" corrects the name."""
    if following.marker in ("", "now", "hold") or following.step.id in context.focus.values:
        return False
    return following.step is not claim.step and following.step.type == claim.step.type != "yes_no"


def _is_afterword(context: Context, claim: Claim) -> bool:
    """ "It's 420 actually" takes nothing back, though it may correct the last step."""
    closing = {context.said.word(at) for at in range(claim.segment.end, len(context.said))}
    if claim.step.id in context.focus.values or claim.marker:
        return closing <= AFTERWORDS
    return closing <= {"actually"} and not (context.last and context.last.type == claim.step.type)


def _is_mere_talk(context: Context, claim: Claim, trail: Trail, beside: list[Clause]) -> bool:
    """ "No, slow down", "ok, where is it?" and "no, that's wrong" answer nothing."""
    particle = bare_particle(context, claim.segment)
    if particle is None or len(trail.claims) > 1:
        return False
    if particle.kind in ("go on", "right"):
        if particle.kind == "go on" and context.said.word(claim.segment.start - 1) in ("is", "are"):
            return any(clause.is_aside for clause in (claim.clause, *beside))
        return not all(clause.is_accounted_for for clause in (claim.clause, *beside))
    objects = particle.kind == "no" and trail.marker == "no"
    talk = [clause for clause in beside if clause.is_aside and not _describes(context, clause)]
    return objects or (particle.kind != "yes" and bool(talk))


def _describes(context: Context, clause: Clause) -> bool:
    """ "There's a pallet in front of it" gives the reason for a no."""
    return context.said.word(clause.segments[0].start) == "there" and not clause.has("aside")


def _is_lasting(context: Context, claim: Claim) -> bool:
    """ "It broke yesterday" leaves it broken. "It was broken yesterday" may not."""
    said, clause = context.said, claim.clause
    state = said.states[claim.segment.start] or said.states[claim.segment.end - 1]
    if claim.step.type != "yes_no" or clause.strays or not (state and clause.has("past")):
        return False
    spoken = {said.word(at) for at in range(clause.segments[0].start, clause.segments[-1].end)}
    happened = spoken.isdisjoint({"was", "were", "had", "used", "usually", "normally", "always"})
    sense = state.senses[0]
    return happened and sense.good is False and sense.aspect in _LASTING and not state.is_thing


def _is_not_current(context: Context, claim: Claim, before: list[Clause]) -> bool:
    names_a_reading = bool(claim.term) and claim.step.id in context.focus.values
    if claim.clause.has("should"):  # "the stack should be 420" corrects it
        return not (claim.marker or names_a_reading)
    if _is_past(context, claim.clause):  # and so does "sorry, the stack was 420 earlier"
        return not (claim.marker and names_a_reading and not claim.clause.strays)
    return not claim.clause.has("now") and any(c.has("past") and not c.has("value") for c in before)


def _is_past(context: Context, clause: Clause) -> bool:
    """ "It was three this morning", but not "it's three this morning"."""
    span = range(clause.segments[0].start, clause.segments[-1].end)
    was = any(context.said.word(at) in ("was", "were", "had") for at in span)
    has_changed = context.said.has_any("now") and not clause.has("now")
    return clause.has("past") or (was and (clause.has("lately") or has_changed))


def _clause_casts_doubt(context: Context, claim: Claim, trail: Trail) -> bool:
    clause, segment = claim.clause, claim.segment
    excused = _is_seconded(claim, trail) or _says_what_is_at_fault(context, claim)
    if clause.has("hedge") or (clause.is_unsure and not excused):
        return True
    if _is_about_the_speaker(context, claim) or _may_be_a_remark(context, claim, trail):
        return True
    if _may_be_denied(context, claim) or _is_narrowed(context, claim):
        return True
    if context.focus.expects == "go_ahead" and claim.step.type == "yes_no" and not segment.mention:
        # "It's open" may only say that the instruction was followed.
        state = context.said.states[segment.start]
        if state and not state.is_fault and not (claim.heard.explicit and state.senses[0].good):
            return True
    place = clause.segments.index(segment)
    near = clause.segments[max(0, place - _REACH) : place + _REACH + 1]
    return any(_disturbs(context, other, claim) for other in near)


def _may_be_a_remark(context: Context, claim: Claim, trail: Trail) -> bool:
    """At the tail lift, "fail, the light's not working" need not be about the brake lights."""
    said, asked, mention = context.said, context.asked, claim.segment.mention
    if not (asked and mention) or claim.step is asked or claim.step.type != "yes_no":
        return False
    if said.word(claim.segment.end) == "on" and said.word(claim.segment.end + 1) in ("it", "them"):
        return True
    if asked.type == "number" or context.names.is_whole(mention, claim.step) or mention.item:
        return False
    if not context.names.holds(mention.steps, claim.step):
        return False  # it shares the value of the next in a list
    answered = any(other.step is asked for other in trail.claims[:_REACH])
    return not answered or claim.heard.value != question(claim.step).sound


def _is_seconded(claim: Claim, trail: Trail) -> bool:
    """A yes or no and a description that agree outweigh a few unknown words."""
    return any(
        other.step is claim.step
        and other.is_short != claim.is_short
        and (other.heard.explicit or claim.heard.explicit)
        and other.heard.value == claim.heard.value
        for other in trail.claims[:_REACH]
    )


def _says_what_is_at_fault(context: Context, claim: Claim) -> bool:
    """No list can hold the yoghurts of "the yoghurts are out of date"."""
    said, clause, start = context.said, claim.clause, claim.segment.start
    if claim.step is not context.asked or claim.step.type != "yes_no" or not claim.heard.explicit:
        return False
    strays = [segment.start for segment in clause.segments if segment.role == "unknown"]
    if not strays or len(strays) > 2 or "?" in said.gap(clause.segments[-1].end):
        return False
    verb = strays[-1] + 1
    is_subject = said.word(verb) in ("is", "are") and start in said.past_fillers(verb)
    describes_it = strays == [start - 1] and said.word(clause.segments[0].start) == "there"
    return (is_subject or describes_it) and question(claim.step).sound is (not claim.heard.value)


def _may_be_denied(context: Context, claim: Claim) -> bool:
    """ "No black smoke" is not black, though "no black" may be a correction without its comma."""
    said, start = context.said, claim.segment.start
    if claim.step.type != "choice" or claim.step is not context.asked or said.pause(start):
        return False
    opens_clause = said.pause(start - 1) or said.has_role(start - 2, "link")
    return said.word(start - 1) == "no" and opens_clause and context.focus.expects == "value"


def _is_narrowed(context: Context, claim: Claim) -> bool:
    span = range(claim.segment.start, claim.segment.end - 1)  # not "like new"
    narrowing = NARROWING & {context.said.word(at) for at in span}
    if claim.step.type != "yes_no" or not narrowing:
        return False
    return not set(map(stem, narrowing)) <= question(claim.step).stems


def _disturbs(context: Context, other: Segment, claim: Claim) -> bool:
    """A name or a description beside the value that nothing took up."""
    after = other.start >= claim.segment.end
    if other.role == "comment":  # "105 is high" gives a reading; "the high is 105" may not
        return not after or claim.step.type != "number"
    if other.role == "name" and other.mention and after:
        return not context.names.holds(other.mention.steps, claim.step) and not other.mention.item
    if other.role == "degree" and claim.step.type == "choice":
        return context.said.word(other.start) in _PARTLY
    if other.role == "degree" and claim.step.type == "yes_no":  # "sort of works", "some are ok"
        state = context.said.states[claim.segment.end - 1]
        return state is not None and not state.is_fault
    return False


def _neighbours_cast_doubt(
    context: Context, claim: Claim, before: list[Clause], after: list[Clause]
) -> bool:
    if any(clause.has("hedge") for clause in before + after):
        return True
    if not claim.term and any(not clause.is_accounted_for for clause in before):
        return True  # "Bob, ten"
    return any(_may_take_back(context, clause, claim) for clause in after)


def _may_take_back(context: Context, clause: Clause, claim: Claim) -> bool:
    said = context.said
    if clause.has("past", "either") and not clause.has("value"):
        return True
    if claim.step.type == "number":  # "105, let me look again: 110"
        numbered = any(said.numbers[s.start] for s in clause.segments if s.role == "value")
        harmless = clause.has("past") or "?" in said.gap(clause.segments[-1].end)
        return _faults_the_gauge(context, clause) or (
            numbered and not (clause.is_accounted_for or harmless)
        )
    if said.word(clause.segments[0].start) in ("but", "though"):  # "yes, but only just"
        return clause.strays > 0 or clause.has("comment")
    if claim.term or claim.heard.explicit:
        return False
    if _turns_to_another_step(context, clause, claim):
        return True
    return claim.step.type == "yes_no" if clause.is_aside else clause.strays > 0


def _turns_to_another_step(context: Context, clause: Clause, claim: Claim) -> bool:
    """ "No, the hour meter" may be about that step alone."""
    named = (s.mention for s in clause.segments if s.role == "name" and s.mention)
    return not clause.has("link") and any(
        mention.exact and not context.names.holds(mention.steps, claim.step) for mention in named
    )


def _faults_the_gauge(context: Context, clause: Clause) -> bool:
    """ "105, the needle is stuck"."""
    states = (context.said.states[s.start] for s in clause.segments if s.role == "comment")
    return any(state and Sense("function", False, False) in state.senses for state in states)


def _is_about_the_speaker(context: Context, claim: Claim) -> bool:
    """ "Yeah, I'm checking"."""
    said = context.said
    particle = said.particles[claim.segment.start]
    if particle is None or claim.step.type != "yes_no":
        return False
    return BUSY.longest(said.tokens, particle.end) is not None
