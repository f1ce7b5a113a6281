"""What each kind of statement in grammar.yml adds to a parse. None if it makes no sense there."""

from collections.abc import Callable

from msgspec.structs import replace

from domains.checklist.answers.candidate import Candidate
from domains.checklist.answers.choices import means_none
from domains.checklist.answers.claims import Claim, Parse, claim_for, denial_in
from domains.checklist.answers.context import Context
from domains.checklist.answers.names import Mention
from domains.checklist.answers.placing import by_name, is_a_value, without_a_name
from domains.checklist.answers.questions import question
from domains.checklist.step import Step
from domains.language.polarity import particle_at
from domains.language.templates import Reach

_MARKERS = {"correction", "actually", "afterword", "insistence", "hold", "change", "wrong"}


def _bare(context: Context, parse: Parse, reach: Reach) -> Parse | None:
    parse = _marker(context, parse, reach)
    claim = without_a_name(context, parse, reach)
    if claim and reach.span("all_but"):
        everything = tuple(c for c in claim.step.choices if c not in means_none(claim.step))
        parse = replace(parse, claims=(*parse.claims, Claim(claim.step, Candidate(0, everything))))
    return _claiming(context, parse, reach, claim)


def _named(context: Context, parse: Parse, reach: Reach) -> Parse | None:
    """With several names, it says the same of each: "horn and lights work"."""
    marked, result = _marker(context, parse, reach), parse
    for span in (span for slot, span in reach.slots if slot == "step"):
        mention, steps = _steps_named(context, marked, reach, span)
        if (
            context.names.takes_number(context.doc.word(span.stop - 1))
            and context.doc.numbers[span.stop]
        ):
            return None  # "fan four nine amps", where there is no fan 4
        found = [claim for step in steps if (claim := claim_for(context, marked, reach, step))]
        # "Leaks, no" and "the leak is fine" do not say what they seem to.
        found = [c for c in found if not _inverts(c, mention)]
        claim = by_name(context, marked, mention, found)
        twin = claim and reach.span("both") and context.names.only_twin(claim.step)
        added = _claiming(context, replace(result, markers=marked.markers), reach, claim)
        if added is None or claim is None or (reach.span("both") and claim.step.item and not twin):
            return None
        twins = (replace(added.claims[-1], step=twin),) if twin else ()
        result = replace(added, claims=added.claims + twins, item=mention.item or parse.item)
    return result


def _name_last(context: Context, parse: Parse, reach: Reach) -> Parse | None:
    """ "1.9 total", "blue flame". With part of a name and nothing else it may count things."""
    span = reach.span("step")
    result = None if context.doc.pause(span.start) else _named(context, parse, reach)
    mention = context.mention(span)
    if not (result and result.previous and mention) or result.previous.step.type == "yes_no":
        return None
    claim = result.previous
    is_loose = not (parse.claims or claim.step is context.asked or mention.exact)
    return replace(result, claims=(*result.claims[:-1], claim.doubted(is_loose)))


def _presence(context: Context, parse: Parse, reach: Reach) -> Parse | None:
    """ "No leaks", "there's ice", "no horn"."""
    denial = reach.span("no")
    if denial and context.doc.pause(denial.stop):
        return None
    mention, steps = _steps_named(context, parse, reach, reach.span("step"))
    found = []
    for step in steps:
        if step.type == "yes_no" and question(step).is_about(mention.keys):
            absent = question(step).denies
            found.append(Claim(step, Candidate(0, absent == bool(denial), form="state")))
        elif denial and step.type == "yes_no" and question(step).yes_side == {"presence": True}:
            found.append(Claim(step, Candidate(0, False, form="state")))
        elif denial and step.type == "yes_no" and question(step).is_general and mention.exact:
            found.append(Claim(step, Candidate(0, not question(step).sound, doubtful=True)))
        elif denial and (none := means_none(step)):
            found.append(Claim(step, Candidate(0, tuple(none[:1]) if step.multiple else none[0])))
    return _claiming(context, parse, reach, by_name(context, parse, mention, found))


def _likewise(context: Context, parse: Parse, reach: Reach) -> Parse | None:
    """ "Yes, and the brakes too", "eighty, same on pump 2"."""
    previous, mention = parse.previous, context.mention(reach.span("step"))
    if previous is None or mention is None or parse.markers:
        return None
    step, *others = context.steps_of(mention)
    if context.names.names_only_an_item(mention):
        twin = context.names.twin(previous.step, mention.item)
        return _claiming(context, parse, reach, replace(previous, step=twin) if twin else None)
    alike = all(each.type == "yes_no" and question(each).sound for each in (step, previous.step))
    claim = replace(previous, step=step, term=context.names.term(step, mention))
    return _claiming(context, parse, reach, claim if alike and not others else None)


def _text(context: Context, parse: Parse, reach: Reach) -> Parse | None:
    mention, steps = _steps_named(context, parse, reach, reach.span("step"))
    said = Candidate(0, context.doc.verbatim(reach.span("words")))
    claim = by_name(context, parse, mention, [Claim(step, said) for step in steps])
    is_text = claim and claim.step.type == "text"
    return _claiming(context, _marker(context, parse, reach), reach, claim) if is_text else None


def _sign(context: Context, parse: Parse, reach: Reach) -> Parse | None:
    """ "No, minus". It is confirmed, as they may have been about to give another number."""
    confirming = context.focus.expects == "confirmation"
    step = context.asked if confirming else context.last
    value = context.focus.pending if confirming else step and context.focus.values.get(step.id)
    if not (step and step.type == "number" and parse.markers and isinstance(value, int | float)):
        return None
    meant = Candidate(0, -abs(value) if reach.span("minus") else abs(value), doubtful=True)
    return None if parse.claims else _claiming(context, parse, reach, Claim(step, meant))


def _marker(context: Context, parse: Parse, reach: Reach) -> Parse:
    """ "It's 9, actually" corrects nothing, unless the last step could take it too."""
    said = {slot for slot, _ in reach.slots} & _MARKERS
    asked, last = context.asked, context.last
    if asked and context.candidate(reach.span("value"), asked) and not reach.span("step"):
        said -= set() if last and last.type == asked.type else {"actually", "afterword"}
    return replace(parse, markers=parse.markers | said)


def _talk(context: Context, parse: Parse, reach: Reach) -> Parse | None:
    span, asked, expects = reach.span("particle"), context.asked, context.focus.expects
    particle = particle_at(context.doc.tokens, span.start)
    if (
        particle is None
        or not particle.is_sure
        or (asked and is_a_value(context, parse, span, asked))
    ):
        return None
    may_answer = expects == "value" and asked and asked.type == "yes_no" and particle.agrees
    if may_answer and (parse.claims or particle.kind != "yes"):
        return None  # "yes, all good"
    markers = parse.markers if particle.agrees else parse.markers | {"no"}
    return replace(parse, particles=(*parse.particles, particle), markers=markers)


def _steps_named(
    context: Context, parse: Parse, reach: Reach, span: range
) -> tuple[Mention, list[Step]]:
    """An item that was named, here or just before, takes a step's twin in its place."""
    mention = context.mention(span)
    assert mention is not None
    named = context.mention(reach.span("item")) if reach.span("item") else None
    item, steps = (named.item if named else parse.item), context.steps_of(mention)
    if item and not mention.item:
        twins = (context.names.twin(step, item) if step.item or named else step for step in steps)
        steps = list({step.id: step for step in twins if step}.values())
    return mention, steps


def _inverts(claim: Claim, mention: Mention) -> bool:
    if claim.step.type != "yes_no":
        return False
    asked, form = question(claim.step), claim.said.form
    is_unclear = form == "verdict" or (form == "particle" and asked.denies)
    return is_unclear and asked.is_about(mention.keys)


def _claiming(context: Context, parse: Parse, reach: Reach, claim: Claim | None) -> Parse | None:
    if claim is None:
        return None
    doc, step, markers = context.doc, claim.step, parse.markers
    is_held = step.id in context.focus.values or any(each.step is step for each in parse.claims)
    is_about_a_reading = bool(markers or (claim.term and is_held))
    if (reach.span("was") or reach.span("should")) and not is_about_a_reading:
        return None  # it may be a past or an expected value
    if reach.span("afterword") and reach.stop < len(doc):
        return None
    if "no" in markers and parse.particles:
        # That "no" is no correction if it may deny what follows, or may answer the step asked.
        is_denial = step.type != "number" and parse.particles[-1].end == reach.span("value").start
        is_denial &= not doc.pause(parse.particles[-1].end)
        is_first = context.focus.expects == "value" and not parse.claims
        answers = context.asked and context.asked.type == "yes_no" and markers == {"no"}
        if is_first and (is_denial or (answers and not is_held)):
            return None
        claim = claim.doubted(is_denial)
    is_asked = "?" in doc.gap(reach.stop) and not reach.span("change")
    in_a_denied_list = step.multiple and parse.denial in ("no", "not") and not claim.rejected
    claim = claim.doubted(is_asked or in_a_denied_list or bool(reach.span("hedge")))
    replaces = markers or reach.span("old") or reach.span("should") or reach.span("now")
    claims = (*parse.claims, replace(claim, corrects=bool(replaces)))
    cost = parse.cost + claim.said.cost
    return Parse(
        cost, claims, parse.particles, item=parse.item, denial=denial_in(context, parse, reach)
    )


STATEMENTS: dict[str, tuple[int, Callable[[Context, Parse, Reach], Parse | None]]] = {
    # With each kind's cost. Of the parses of an utterance, the cheapest is taken.
    "bare": (10, _bare),
    "named": (9, _named),
    "name_last": (12, _name_last),
    "presence": (9, _presence),
    "likewise": (9, _likewise),
    "text": (9, _text),
    "sign": (10, _sign),
    "marker": (1, _marker),
    "talk": (8, _talk),
}
