"""Decides which step a value is for."""

from collections.abc import Sequence

import jellyfish
from msgspec.structs import replace

from domains.checklist.answers.context import Context
from domains.checklist.answers.names import Mention
from domains.checklist.answers.segments import Fit
from domains.checklist.answers.utterance import Heard
from domains.checklist.step import Step
from domains.meaning import Problem
from domains.values import Value

_STEPS_AHEAD = 4  # about as many readings as anyone gives in a breath


def doubted(fit: Fit, doubt: bool = True) -> Fit:
    return Fit(fit.step, replace(fit.heard, doubtful=True)) if doubt else fit


def fit_for(fits: tuple[Fit, ...], step: Step | None) -> Fit | None:
    return next((fit for fit in fits if step is not None and fit.step.id == step.id), None)


def by_name(
    context: Context, fits: tuple[Fit, ...], mention: Mention, item: str, correcting: bool
) -> Fit:
    """Of the steps that the name and the value both fit, the one meant; or a `which_step`."""
    names = context.names
    if item and not mention.item:
        fits = tuple(
            {fit.step.id: fit for fit in (_in_item(context, f, item) for f in fits)}.values()
        )
    usable = [fit for fit in fits if fit.heard.problem is None] or list(fits)
    usable = [fit for fit in usable if not fit.heard.doubtful] or usable
    asked, last = fit_for(tuple(usable), context.asked), fit_for(tuple(usable), context.last)
    exact = [fit for fit in usable if names.holds(mention.exact, fit.step)]
    if correcting:
        held = [fit for fit in exact or usable if fit.step.id in context.focus.values]
        if last in held and last is not None and context.focus.expects != "confirmation":
            return last
        if len(held) == 1 and not (asked and context.focus.expects == "confirmation"):
            return doubted(held[0], _is_rash(context, mention, held[0]))
    if asked and (asked in exact or not exact):
        return asked
    twin = context.asked and fit_for(tuple(usable), names.twin(context.asked, mention.item))
    if twin and names.names_only_an_item(mention):  # "and 26 on generator 2"
        return twin
    here = item or (context.asked.item if context.asked else "")
    usable = exact or usable
    usable = [fit for fit in usable if here and fit.step.item == here] or usable
    if len(usable) == 1:
        loose = _is_crowded(context, mention, usable[0]) or _is_rash(context, mention, usable[0])
        return doubted(usable[0], asked is not None or loose)
    return which_step(usable)


def which_step(fits: Sequence[Fit]) -> Fit:
    problem = Problem("which_step", options=tuple(fit.step.id for fit in fits))
    return Fit(fits[0].step, Heard(fits[0].heard.end, problem=problem))


def _is_crowded(context: Context, mention: Mention, chosen: Fit) -> bool:
    """Whether steps that were too many to try may fit as well."""
    if context.names.holds(mention.exact, chosen.step) or chosen.step.item:
        return False
    return mention.steps.bit_count() > len(context.sample(mention))


def _is_rash(context: Context, mention: Mention, fit: Fit) -> bool:
    """Part of a name is too little to overturn a yes or no: it may be a remark on this step."""
    if fit.step.type != "yes_no" or context.names.is_whole(mention, fit.step):
        return False
    return context.focus.values.get(fit.step.id, fit.heard.value) != fit.heard.value


def _in_item(context: Context, fit: Fit, item: str) -> Fit:
    if not fit.step.item:
        return fit
    twin = context.names.twin(fit.step, item)
    return Fit(twin, fit.heard) if twin else doubted(fit)


def by_unit(context: Context, start: int, end: int) -> Fit | None:
    """The one step just ahead that takes this unit: "26 volts, 2 amps"."""
    asked = context.asked
    ahead = context.names.after(asked, _STEPS_AHEAD) if asked else ()
    fits = [
        Fit(step, heard)
        for step in ahead
        if asked and step.unit and step.item == asked.item and step.id not in context.focus.values
        for heard in context.values.at(start, step)
        if heard.end == end and not heard.problem
    ]
    return fits[0] if len(fits) == 1 else None


def by_old_value(context: Context, fits: tuple[Fit, ...]) -> list[Step]:
    """The steps that hold a value just rejected: "not sixteen"."""
    focus = context.focus
    asked = fit_for(fits, context.asked)
    if asked and focus.pending is not None and _same(asked.heard.value, focus.pending):
        return [asked.step]
    for step in context.recent[:1]:
        if (fit := fit_for(fits, step)) and _same(fit.heard.value, focus.values.get(step.id)):
            return [step]
    old = next((fit.heard.value for fit in fits if not fit.heard.converted_from), None)
    if asked and asked.step.type == "choice":
        return []
    holders = (
        step_id for step_id, value in focus.values.items() if value == old and _same(value, old)
    )
    return [step for step in map(context.names.step, holders) if step and step.type != "text"]


def _same(value: Value | None, other: Value | None) -> bool:
    return (
        value is not None and value == other and isinstance(value, bool) == isinstance(other, bool)
    )


def corrected(context: Context, fits: tuple[Fit, ...], marker: str) -> Fit | None:
    """The step that a correction with no name is for: "no, four twenty"."""
    asked = fit_for(fits, context.asked)
    if asked and context.focus.expects == "confirmation":
        return asked
    recent = [fit for step in context.recent if (fit := fit_for(fits, step))]
    if asked and not asked.heard.problem:
        recent = [
            fit
            for fit in recent
            if not fit.heard.problem and (asked.heard.doubtful or not fit.heard.doubtful)
        ]
    if not recent:
        return asked
    fit = recent[0]
    if asked is None or asked.heard.problem:
        # "410, no leaks. Oil level?" "No, 420": a number may reach past a step or two.
        distance = context.recent.index(fit.step)
        has_rival = distance > 0 and len(recent) > 1 and fit.step.type != "number"
        return doubted(fit, distance > 2 or has_rival)
    return _earlier_or_asked(context, fit, asked, marker)


def _earlier_or_asked(context: Context, earlier: Fit, asked: Fit, marker: str) -> Fit:
    """Both can take the value, so only the way it was said tells them apart."""
    values, value = context.focus.values, earlier.heard.value
    old = values.get(earlier.step.id)
    if context.focus.retrying and (
        context.said.has_any("insistence")
        or (value is not None and not earlier.step.is_possible(value, values))
    ):
        return asked
    if earlier.step is not context.last:
        return doubted(earlier if marker in ("no", "change") else asked)
    if value is None or _same(value, old):
        return doubted(asked) if marker != "insistence" else doubted(earlier)
    if not earlier.step.is_possible(value, values) and marker not in ("no", "change"):
        return doubted(asked)
    if marker == "insistence":  # they may be repeating an answer that was not understood
        return doubted(
            earlier, asked.step.is_possible(value, values) and not _sound_alike(value, old)
        )
    return doubted(earlier, marker == "hold" or (isinstance(value, bool) and marker != "change"))


def _sound_alike(value: Value, old: Value | None) -> bool:
    new_text, old_text = str(value), str(old)
    if isinstance(value, bool):
        return False
    teen_and_ty = sorted(new_text.replace("0", "1")) == sorted(old_text.replace("0", "1"))
    return teen_and_ty or jellyfish.levenshtein_distance(new_text, old_text) <= 1
