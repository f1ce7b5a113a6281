"""Decides which step a value is for when no name comes with it."""

from domains.checklist.answers.context import Context
from domains.checklist.answers.segments import Fit, Segment
from domains.checklist.answers.talk import bare_particle
from domains.checklist.answers.targets import corrected, doubted, fit_for, which_step
from domains.checklist.answers.trail import Trail
from domains.checklist.step import Step

_MOST_RECALLED = 4  # claims or steps that a correction is tried against


def fits_of(context: Context, start: int, end: int, steps: list[Step]) -> tuple[Fit, ...]:
    """These words as a value of each step that can take them."""
    found = (
        next(
            (Fit(step, heard) for heard in context.values.at(start, step) if heard.end == end), None
        )
        for step in steps
    )
    return tuple(fit for fit in found if fit)


def place_bare(context: Context, trail: Trail, segment: Segment) -> Fit | None:
    asked = fit_for(segment.fits, context.asked)
    if fit := _continuing(context, trail, segment, asked) or _replacing(
        context, trail, segment, asked
    ):
        return fit
    if trail.marker not in ("", "now"):
        return _correcting(context, trail, segment, asked)
    previous = trail.previous
    if asked is None or previous is None or previous.step is context.asked:
        return asked
    # After another step's reading it may be a remark on that: "oil's low, not good".
    is_remark = not asked.heard.explicit and bare_particle(context, segment) is None
    return doubted(
        asked, previous.step.type == asked.step.type or (asked.step.type == "yes_no" and is_remark)
    )


def _continuing(context: Context, trail: Trail, segment: Segment, asked: Fit | None) -> Fit | None:
    """More about the step just spoken of: "stack 410, sorry, 420", "horn works fine"."""
    previous = trail.previous
    again = fits_of(context, segment.start, segment.end, [previous.step]) if previous else ()
    if previous is None or not again:
        return None
    heard = again[0].heard
    linked = trail.marker or trail.after_or or previous.heard.rejected or heard.rejected
    open_ended = previous.step.type == "yes_no" or previous.step.multiple
    repeated = heard.value == previous.heard.value
    if not (linked or open_ended or repeated or asked is None):
        return None
    guessed = previous.heard.doubtful and not previous.term and previous.step is not context.asked
    return doubted(again[0], guessed)


def _replacing(context: Context, trail: Trail, segment: Segment, asked: Fit | None) -> Fit | None:
    """A correction that gives the old value: "not sixteen, sixty"."""
    if trail.holders is None:
        return None
    # At a choice, "not low, normal" is also a plain answer.
    may_answer = asked is not None and asked.step.type == "choice"
    held = fits_of(context, segment.start, segment.end, trail.holders[:_MOST_RECALLED])
    if len(held) > 1:
        return which_step(held)
    if held:
        return doubted(held[0], may_answer and held[0].step is not context.asked)
    fit = None if may_answer else corrected(context, segment.fits, "no")
    return fit and doubted(fit, fit.step is not context.asked)


def _correcting(context: Context, trail: Trail, segment: Segment, asked: Fit | None) -> Fit | None:
    """Of something earlier in this utterance if it can be, else of an earlier turn."""
    spoken_of = [claim.step for claim in reversed(trail.claims[-_MOST_RECALLED:])]
    earlier = fits_of(context, segment.start, segment.end, spoken_of)
    if not earlier:
        return corrected(context, segment.fits, trail.marker)
    rivals = {fit.step.id for fit in (*earlier, asked) if fit}
    return doubted(earlier[0], len(rivals) > 1)
