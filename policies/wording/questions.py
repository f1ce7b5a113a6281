"""The question that asks for a step."""

from domains.step import Step
from policies.wording.grammar import (
    is_clause,
    is_instruction,
    is_plural,
    is_question,
    with_article,
)
from policies.wording.phrasebook import series
from policies.wording.steps import unit_of

CHOICES_OFFERED = 6  # with more, they are listed only on request


def question(step: Step, name: str) -> tuple[str, dict[str, str]]:
    """A key of the phrasebook, and its fields."""
    fields = {
        "name": name,
        "step": with_article(name),
        "is": "are" if is_plural(name) else "is",
        "what_is": "what are" if is_plural(name) else "what's",
        "unit": unit_of(step),
        "choices": series(step.choices, "or", most=len(step.choices)),
        "ask": _own_question(step, name),
    }
    return _key(step, own=bool(fields["ask"])), fields


def _own_question(step: Step, name: str) -> str:
    """The author's wording, which is never changed: a yes means yes to exactly this."""
    if step.ask:
        needs_item = step.item and step.item.casefold() not in step.ask.casefold()
        return f"{step.item}: {step.ask}" if needs_item else step.ask
    if is_question(step.name) or (step.type == "yes_no" and is_clause(name)):
        return f"{name}?"
    return name if is_instruction(step.name) and step.type != "yes_no" else ""


def _key(step: Step, own: bool) -> str:
    if step.type == "choice" and len(step.choices) <= CHOICES_OFFERED:
        return "ask_own_choice" if own else "ask_several" if step.multiple else "ask_choice"
    if own:
        return "ask_own"
    if step.type == "yes_no":
        if is_instruction(step.name):
            return "ask_found" if step.normal is False else "ask_checked"
        return "ask_fault" if step.normal is False else "ask_sound"
    return "ask_amount" if step.type == "number" and step.unit else "ask_other"
