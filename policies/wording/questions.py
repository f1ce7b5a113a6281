"""The question that asks for a step."""

from domains.checklist.framing import Frame, frame_of
from domains.checklist.phrasing import is_instruction, is_question
from domains.checklist.step import Step
from policies.wording.grammar import is_plural, with_article
from policies.wording.phrasebook import series
from policies.wording.steps import fault, holds_the_unit, label, unit_of

CHOICES_OFFERED = 6  # with more, they are listed only on request
_YES_OR_NO = {
    Frame.OWN: "ask_own",
    Frame.SOUND: "ask_sound",
    Frame.ANY: "ask_fault",
    Frame.FREE: "ask_free",
    Frame.CHECKED: "ask_checked",
    Frame.FOUND: "ask_found",
    Frame.SO: "ask_so",
}


def question(step: Step, name: str) -> tuple[str, dict[str, str]]:
    """A key of the phrasebook, and its fields. `name` is what this person calls the step."""
    if step.type == "yes_no":
        name = _fitting_name(step, name)
    is_instrument = step.type == "number" and name.endswith((" meter", " gauge", "ometer"))
    fields = {
        "name": name,
        "step": with_article(f"{name} reading" if is_instrument else name),
        "is": "are" if is_plural(name) else "is",
        "what_is": "what are" if is_plural(name) else "what's",
        "unit": unit_of(step),
        "choices": series(step.choices, "or", most=len(step.choices)),
        "ask": _own_question(step, name),
    }
    return _key(step, own=bool(fields["ask"])), fields


def _fitting_name(step: Step, name: str) -> str:
    """Jargon can stand for a thing, but not for "guard fitted" or "check the belts"."""
    frame = frame_of(step)
    if frame in (Frame.ANY, Frame.FREE):
        return fault(step)
    return name if frame is Frame.SOUND else label(step)


def _own_question(step: Step, name: str) -> str:
    """The author's wording, which is never changed: a yes means yes to exactly this."""
    if step.ask:
        needs_item = step.item and step.item.casefold() not in step.ask.casefold()
        return f"{step.item}: {step.ask}" if needs_item else step.ask
    if is_question(step.name) or step.type == "yes_no":
        return f"{name}?"
    return name if is_instruction(step.name) else ""


def _key(step: Step, own: bool) -> str:
    if step.type == "yes_no":
        return _YES_OR_NO[frame_of(step)]
    if step.type == "choice" and len(step.choices) <= CHOICES_OFFERED:
        return "ask_own_choice" if own else "ask_several" if step.multiple else "ask_choice"
    if own:
        return "ask_own"
    return "ask_amount" if unit_of(step) and not holds_the_unit(step.name, step) else "ask_other"
