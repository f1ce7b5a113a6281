"""One value, said for several steps."""

from msgspec.structs import replace

from domains.checklist.answers.bare import fits_of
from domains.checklist.answers.clauses import Clause
from domains.checklist.answers.context import Context
from domains.checklist.answers.cues import LIKEWISE
from domains.checklist.answers.names import Mention
from domains.checklist.answers.questions import question
from domains.checklist.answers.segments import Segment
from domains.checklist.answers.targets import by_name
from domains.checklist.answers.trail import Claim, Trail
from domains.checklist.step import Step


def share_with_list(context: Context, trail: Trail, segment: Segment, clause: Clause) -> None:
    """ "Horn and lights work" says the same of each."""
    linked = "and" in (context.said.word(segment.start - 1), context.said.word(segment.start - 2))
    if not linked or segment.mention is None or segment.mention.start != segment.start:
        return
    for name in list(trail.names):
        steps = [step for step in context.sample(name) if step.type != "number"]
        tails = (
            fits_of(context, at, segment.end, steps) for at in range(segment.start + 1, segment.end)
        )
        if fits := next(filter(None, tails), None):
            step, heard = by_name(context, fits, name, trail.item, correcting=False)
            term = context.names.term(step, name)
            trail.claims.append(Claim(step, heard, segment, clause, term, doubtful=heard.doubtful))
            trail.names.remove(name)


def share_with_twin(context: Context, trail: Trail, claim: Claim) -> None:
    """ "Both doors are closed"."""
    said, mention = context.said, claim.segment.mention
    if mention is None or mention.item or not claim.step.item:
        return
    both = "both" in (said.word(mention.start - 1), said.word(mention.start - 2))
    if both and (twin := context.names.only_twin(claim.step)):
        trail.claims.append(replace(claim, step=twin))


def say_likewise(context: Context, trail: Trail, clause: Clause) -> None:
    """ "Yes, and the brakes too", "eighty, same on pump 2"."""
    previous, said = trail.previous, context.said
    if previous is None or len(trail.names) != 1 or trail.marker or clause.is_unsure:
        return
    if clause.has("value", "comment") or not clause.has("name"):
        return
    marked = any(LIKEWISE.longest(said.tokens, segment.start) for segment in clause.segments)
    if marked and (step := _alike(context, previous.step, trail.names[0])):
        term = context.names.term(step, trail.names[0])
        trail.add(replace(previous, step=step, term=term, marker=""))


def _alike(context: Context, step: Step, name: Mention) -> Step | None:
    """The step named, if the same value means the same there."""
    if context.names.names_only_an_item(name):
        return context.names.twin(step, name.item)
    named = context.sample(name)
    if len(named) != 1 or not named[0].type == step.type == "yes_no":
        return None
    return named[0] if question(step).sound and question(named[0]).sound else None
