"""Turns all that was claimed of one step into an answer, a problem, or a complaint."""

from msgspec.structs import replace

from domains.checklist.answers.context import Context
from domains.checklist.answers.questions import question
from domains.checklist.answers.trail import Claim
from domains.meaning import Answer, Command, Problem, Request
from domains.values import Value


def verdict(context: Context, claims: list[Claim]) -> Answer | Problem | Request:
    step = claims[0].step
    current = [c for c in claims if not (c.heard.problem and c.heard.problem.kind == "not_current")]
    if len(current) < len(claims) and all(claim.is_short for claim in current):
        current = [
            replace(claim, doubtful=True) for claim in current
        ]  # "yes, it was fine yesterday"
    claims = current or claims
    offered = [claim for claim in claims if not claim.heard.rejected]
    if not offered:
        return _only_rejected(context, claims)
    for index in reversed(range(1, len(offered))):
        if (
            offered[index].marker
            and not offered[index].is_alternative
            and not _adds(offered[index], context)
        ):
            offered = offered[index:]
            break
    if problem := next((claim.heard.problem for claim in offered if claim.heard.problem), None):
        return problem
    if any(claim.is_alternative for claim in offered[1:]) and _differ(offered):
        return _several(offered)
    if step.multiple:
        return _all_chosen(context, claims, offered)
    if step.type == "yes_no":
        return _insisted_on(context, offered) or _yes_or_no(context, claims, offered)
    if _differ(offered):
        return _several(offered)
    doubtful = all(claim.doubtful for claim in offered) or _mends_an_end(
        context, claims, offered[0]
    )
    return _answer(context, claims, offered[-1], doubtful)


def _mends_an_end(context: Context, claims: list[Claim], new: Claim) -> bool:
    """ "One oh five, no, six" may mean 106, and "four ten, no, twenty" 420."""
    in_one_breath = claims[0] is not new
    old = claims[0].heard.value if in_one_breath else context.focus.values.get(new.step.id)
    value = new.heard.value
    if not (new.marker and isinstance(old, int | float) and isinstance(value, int)):
        return False
    return (
        old >= 100 and 0 <= value < (100 if in_one_breath else 10) and not claims[0].heard.rejected
    )


def _adds(claim: Claim, context: Context) -> bool:
    """ "Gloves, oh wait, and goggles" adds to a list."""
    return claim.step.multiple and context.said.word(claim.segment.start - 1) in ("and", "also")


def _differ(claims: list[Claim]) -> bool:
    return len({claim.heard.value for claim in claims}) > 1


def _several(claims: list[Claim]) -> Problem:
    step = claims[0].step
    values = [claim.heard.value for claim in claims]
    if step.type == "yes_no":
        return Problem("vague", step.id)
    options = (part for v in values for part in (v if isinstance(v, tuple) else (v,)))
    return Problem("several", step.id, tuple(dict.fromkeys(map(str, options))))


def _answer(
    context: Context, claims: list[Claim], chosen: Claim, doubtful: bool, value: Value | None = None
) -> Answer:
    focus, step = context.focus, chosen.step
    value = chosen.heard.value if value is None else value
    assert value is not None
    marked = any(
        claim.marker or claim.heard.rejected or claim.clause.has("should") for claim in claims
    )
    held = (
        step.id in focus.values
        or (step is context.asked and focus.pending is not None)
        or step is context.last
    )
    return Answer(
        step.id,
        value,
        term=next((claim.term for claim in claims if claim.term), ""),
        corrects=marked and held,
        doubtful=doubtful,
        converted_from=chosen.heard.converted_from,
    )


def _only_rejected(context: Context, claims: list[Claim]) -> Answer | Problem | Request:
    claim, focus = claims[-1], context.focus
    step = claim.step
    if claim.heard.problem:
        return claim.heard.problem
    pending = step is context.asked and focus.pending is not None
    if claim.heard.value == (focus.pending if pending else focus.values.get(step.id)):
        return Request(Command.WRONG, step.id, doubtful=claim.doubtful)
    left = [choice for choice in step.choices if all(c.heard.value != choice for c in claims)]
    if len(left) == 1 and not step.multiple:
        return _answer(context, claims, claim, claim.doubtful or len(step.choices) > 2, left[0])
    return Problem("vague", step.id)


def _all_chosen(context: Context, claims: list[Claim], offered: list[Claim]) -> Answer:
    chosen = {
        c for claim in offered if isinstance(claim.heard.value, tuple) for c in claim.heard.value
    }
    refused = {
        c
        for claim in claims
        if claim.heard.rejected and isinstance(claim.heard.value, tuple)
        for c in claim.heard.value
    }
    value = tuple(choice for choice in offered[0].step.choices if choice in chosen - refused)
    # After "gloves and boots, sorry, goggles" it is not plain how much was taken back.
    partly = len([claim for claim in claims if not claim.heard.rejected]) > len(offered) + 1
    mixed = bool(chosen) and any(claim.heard.value == () for claim in offered)
    unsure = any(c.doubtful for c in offered) or any(_may_correct(context, c) for c in claims[1:])
    return _answer(context, claims, offered[-1], partly or mixed or unsure, value)


def _may_correct(context: Context, claim: Claim) -> bool:
    """With no pause and no "but", "gloves no goggles" may deny the goggles or mean them."""
    said, start = context.said, claim.segment.start
    runs_on = not said.pause(start) and claim.clause.segments[0].role != "link"
    return claim.heard.rejected and said.word(start) == "no" and runs_on


def _are_of_different_aspects(context: Context, claims: list[Claim]) -> bool:
    """Whether each speaks of another of the things that the question asks about."""
    states = [context.said.states[claim.segment.start] for claim in claims]
    aspects = {state.senses[0].aspect for state in states if state}
    return len(aspects) == len(claims) and all(claim.heard.explicit for claim in claims)


def _insisted_on(context: Context, offered: list[Claim]) -> Answer | None:
    """A question asked for the first time cannot be what "no, I said yes" is about."""
    focus, last = context.focus, context.last
    first_asking = focus.expects == "value" and not focus.retrying
    bare = offered[-1].step is context.asked and all(claim.is_short for claim in offered)
    if not (first_asking and bare and context.said.has_any("insistence")):
        return None
    if last is None or last.type != "yes_no" or last is context.asked:
        return None
    return Answer(last.id, bool(offered[-1].heard.value), corrects=True, doubtful=True)


def _denies_a_thing(claim: Claim) -> bool:
    """The "no" of "yes, no water" takes nothing back."""
    after = (s for s in claim.clause.segments if s.start == claim.segment.end)
    return claim.heard.value is False and any(s.role in ("unknown", "name") for s in after)


def _yes_or_no(context: Context, claims: list[Claim], offered: list[Claim]) -> Answer:
    """A description outweighs a bare yes or no, and a fault outweighs praise."""
    asked = question(offered[0].step)
    described = [claim for claim in offered if not claim.is_short]
    short = [claim for claim in offered if claim.is_short]
    if described and [claim.heard.value for claim in short] == [True, False]:
        short = short[1:]  # "yeah, no, it's dry"
    if described and asked.is_negative:
        short = []
    if not _differ(described + short):
        # "Yeah, the traffic was awful": a loose word of blame does not show that this is the topic.
        is_loose = described and all(c.clause.strays and not c.heard.explicit for c in described)
        unsure = bool(is_loose) or all(c.doubtful for c in described + short)
        return _answer(context, claims, (described or short)[-1], unsure)
    if not described:
        answering = [claim for claim in short if not _denies_a_thing(claim)] or short
        return _answer(context, claims, answering[-1], doubtful=True)
    faults = [claim for claim in described if claim.heard.value != asked.sound]
    chosen = (faults or described)[-1]
    said = context.said
    closing = short[-1] if short and short[-1].segment.start > chosen.segment.start else None
    if closing and closing.heard.value is False and not faults:
        return _answer(context, claims, closing, doubtful=True)  # "brakes working, no"
    if faults and not short and _are_of_different_aspects(context, described):
        return _answer(context, claims, chosen, chosen.doubtful)  # "it's clean, but it's wet"
    # "Yeah, no leaks" and "yep, all good": the yes says that all is well.
    agreeing = (
        not faults
        and not chosen.doubtful
        and all(
            claim.heard.value is True and claim.segment.start < chosen.segment.start
            for claim in short
        )
        and (
            chosen.heard.explicit
            or "all" in (said.word(chosen.segment.start), said.word(chosen.segment.start - 1))
        )
        and said.word(chosen.clause.segments[0].start) != "but"
        and not chosen.clause.has("now")
    )
    return _answer(context, claims, chosen, doubtful=not agreeing)
