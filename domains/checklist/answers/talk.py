"""Tells a yes, a no or an "ok" that is said to the agent from one that is a step's value."""

from domains.checklist.answers.context import Context
from domains.checklist.answers.segments import Segment
from domains.checklist.answers.targets import by_name, fit_for
from domains.checklist.answers.trail import Trail
from domains.language.polarity import Particle

_OPENERS = frozenset({"ok", "right", "all right", "done", "got it"})


def bare_particle(context: Context, segment: Segment) -> Particle | None:
    particle = context.said.particles[segment.start]
    return particle if particle and particle.end == segment.end and not segment.mention else None


def take_talk(context: Context, trail: Trail, segment: Segment, following: Segment | None) -> bool:
    """Notes the segment if it is talk, and says whether it was. `following` is the next value."""
    particle = bare_particle(context, segment)
    if particle is None:
        return False
    answers = fit_for(segment.fits, context.asked) is not None
    if context.focus.expects != "value" and not trail.names and not (trail.claims and trail.marker):
        trail.assents.append(particle)
        if not particle.agrees and (following or trail.claims):
            trail.mark("no")
        return True
    objects = particle.kind == "no" and following is not None
    if particle.kind == "wrong" or (
        objects and (not answers or _corrects(context, trail, following))
    ):
        trail.mark("no")
        return True
    if trail.marker or trail.names:
        return False
    previous = trail.previous
    if particle.kind == "no" and not answers and previous and previous.step.type != "yes_no":
        trail.mark("no")  # "105, no" was cut off before the right value
        return True
    if particle.kind in ("go on", "right"):
        remarks = previous is not None and not (
            previous.step is context.asked and previous.is_short
        )
        return not answers or remarks or (following is not None and _is_opener(context, segment))
    return not answers and not (previous and previous.step.type == "yes_no")


def _is_opener(context: Context, segment: Segment) -> bool:
    """ "Ok, the oil's low", but not "it's ok, the oil's low"."""
    said = context.said
    phrase = " ".join(said.word(at) for at in range(segment.start, segment.end))
    return phrase in _OPENERS and said.word(segment.start - 1) not in ("is", "are", "looks")


def _corrects(context: Context, trail: Trail, following: Segment | None) -> bool:
    """Whether a "no" that could answer the step asked takes something back instead."""
    if following is None:
        return False
    if following.mention:
        before = {context.said.word(at) for at in range(following.start - 4, following.start)}
        if before & {"and", "but"}:
            return False
        step = by_name(context, following.fits, following.mention, trail.item, True).step
        just_said = any(claim.step is step for claim in trail.claims[-3:])
        return just_said or (step is not context.asked and step.id in context.focus.values)
    if bare_particle(context, following):
        return False
    own = fit_for(following.fits, context.asked)
    if own is None or (own.heard.doubtful and not all(f.heard.doubtful for f in following.fits)):
        return True
    # "Pass, no, fail" takes back the pass; "no, it's loose" is all one answer.
    return own.step.type != "yes_no" and not own.heard.strain and bool(trail.claims)
