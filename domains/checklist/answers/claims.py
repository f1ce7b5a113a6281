"""Follows an utterance from start to end, and notes what it claims of each step."""

from msgspec.structs import replace

from domains.checklist.answers.bare import fits_of, place_bare
from domains.checklist.answers.clauses import Clause
from domains.checklist.answers.context import Context
from domains.checklist.answers.cues import CORRECTING
from domains.checklist.answers.names import Mention
from domains.checklist.answers.segments import Fit, Segment
from domains.checklist.answers.sharing import say_likewise, share_with_list, share_with_twin
from domains.checklist.answers.talk import bare_particle, take_talk
from domains.checklist.answers.targets import by_name, by_old_value, by_unit, fit_for
from domains.checklist.answers.trail import Claim, Trail
from domains.checklist.step import Step


def follow(context: Context, clauses: list[Clause]) -> Trail:
    values = [s for c in clauses if not c.is_aside for s in c.segments if s.role == "value"]
    following = dict(zip((segment.start for segment in values), values[1:], strict=False))
    old = next((s for s in values if s.fits and _is_old(context, s)), None)
    trail = Trail(holders=by_old_value(context, old.fits) if old and not old.mention else None)
    if _corrects_afterwards(context, clauses, values):
        trail.mark("correction")
    for clause in clauses:
        if clause.is_aside:
            trail.names = []
            continue
        # An item counts for its whole clause: "pressure 60 on pump two".
        items = (s.mention.item for s in clause.segments if s.role == "name" and s.mention)
        trail.item = next(filter(None, items), trail.item)
        for segment in clause.segments:
            if segment.role != "value":
                _note(context, trail, segment, clause)
            elif not take_talk(context, trail, segment, following.get(segment.start)):
                _claim(context, trail, segment, clause)
        say_likewise(context, trail, clause)
    return trail


def _corrects_afterwards(context: Context, clauses: list[Clause], values: list[Segment]) -> bool:
    """ "Four fifteen, I mean", where the step asked takes no number."""
    if len(values) != 1 or fit_for(values[0].fits, context.asked):
        return False
    return clauses[-1].segments[-1].role == "correction"


def _is_old(context: Context, segment: Segment) -> bool:
    """ "Not 410", or the first value in "change 410 to 420"."""
    said = context.said
    replaced = said.changes and said.word(segment.end) == "to" and not segment.mention
    return replaced or all(fit.heard.rejected for fit in segment.fits)


def _note(context: Context, trail: Trail, segment: Segment, clause: Clause) -> None:
    if segment.role in CORRECTING:
        trail.mark(segment.role)
    elif segment.role == "now" and trail.previous and trail.previous.clause is not clause:
        trail.marker = trail.marker or "now"  # "it was 90, now it's 105"
    elif segment.role == "either" or (segment.role == "to" and not context.said.changes):
        trail.after_or = True
    elif segment.role == "name" and segment.mention:
        trail.names.append(segment.mention)


def _claim(context: Context, trail: Trail, segment: Segment, clause: Clause) -> None:
    fit, mention = _place(context, trail, segment, clause)
    is_particle = bare_particle(context, segment) is not None
    if fit is None:
        trail.unplaced += [] if is_particle or _counts_faults(context, segment) else [clause]
        return
    share_with_list(context, trail, segment, clause)
    trail.item = (mention and mention.item) or trail.item
    claim = Claim(
        fit.step,
        replace(fit.heard, rejected=True)
        if segment.fits and _is_old(context, segment)
        else fit.heard,
        segment,
        clause,
        term=context.names.term(fit.step, mention) if mention else "",
        marker=trail.marker or ("no" if fit.step in (trail.holders or ()) else ""),
        is_alternative=trail.after_or,
        is_short=is_particle and context.said.states[segment.start] is None,
        doubtful=fit.heard.doubtful or _names_another(context, trail, fit.step),
    )
    share_with_twin(context, trail, claim)
    trail.add(claim)


def _counts_faults(context: Context, segment: Segment) -> bool:
    """ "One is blocked" does. "Number two is closed" is about some other thing."""
    said, asked = context.said, context.asked
    is_subject = (
        said.word(segment.end) in ("is", "are") and said.word(segment.start - 1) != "number"
    )
    return is_subject and asked is not None and asked.type == "yes_no"


def _place(
    context: Context, trail: Trail, segment: Segment, clause: Clause
) -> tuple[Fit | None, Mention | None]:
    """By its own name, by one said just before it ("the stack was actually 420"), or bare."""
    mention, fits = segment.mention, segment.fits
    if mention is None and trail.names:
        steps = context.sample(trail.names[-1])
        if named := fits_of(context, segment.start, segment.end, steps):
            mention, fits = trail.names[-1], named
    if mention is None:
        return _by_unit_alone(context, trail, segment) or place_bare(context, trail, segment), None
    correcting = bool(trail.marker) or clause.has("should") or all(f.heard.rejected for f in fits)
    return by_name(context, fits, mention, trail.item, correcting), mention


def _by_unit_alone(context: Context, trail: Trail, segment: Segment) -> Fit | None:
    """Once the step asked is answered, a unit that it cannot take names another."""
    own = fit_for(segment.fits, context.asked)
    answered = any(c.step is context.asked and not c.heard.problem for c in trail.claims)
    if trail.marker or not (answered and own and own.heard.problem):
        return None
    is_misfit = own.heard.problem.kind == "wrong_unit"
    return by_unit(context, segment.start, segment.end) if is_misfit else None


def _names_another(context: Context, trail: Trail, step: Step) -> bool:
    """A name left hanging before a value may be what the value is for."""
    if not trail.names or trail.marker:
        return False
    name = trail.names[-1]
    return not (context.names.holds(name.steps, step) or (name.item and name.item == step.item))
