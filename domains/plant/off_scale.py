"""A gauge that is beyond its scale: said outright, or by insisting on an impossible number."""

from domains.checklist.step import Step
from domains.language.doc import Doc
from domains.language.polarity import assent
from domains.meaning import Command, Matter, MatterKind, Meaning
from domains.plant.setting import Setting
from domains.plant.statements import is_a_reason, statements, with_readings_beside
from domains.plant.wordings import spans_of, word_set


def off_scale_in(setting: Setting) -> Meaning | None:
    domain, step = setting.domain, setting.step
    if domain is None or setting.standing.asked == "asset":
        return None
    for statement in statements(setting.doc, "off_scale"):
        unnamed = word_set("gauges") | word_set("pronouns")
        named = " ".join(word for word in statement.subject if word not in unnamed)
        found = domain.find_steps(Doc(named), setting.focus) if named else ()
        if setting.standing.asked == "action" and not named:
            found = (setting.focus.last,) if setting.focus.last else ()
        elif step and (not named or step.id in found):
            found = (step.id,)
        gauges = tuple(each for each in found if domain.step(each).type == "number")
        is_a_note = (
            gauges and setting.focus.expects != "note" and is_a_reason(setting, Command.NOTE)
        )
        if len(gauges) == 1 and not is_a_note:
            matter = Matter("off_scale", setting.text, steps=gauges)
            return with_readings_beside(setting, statement, matter)
    return _insisted(setting, step) if step and setting.standing.refused else None


def _insisted(setting: Setting, step: Step) -> Meaning | None:
    """After "250 isn't possible": the same number again, or "that's what it says"."""
    assert setting.standing.refused is not None
    (refused, heard), plain = setting.standing.refused, setting.plainly(setting.doc)
    value = next((answer.value for answer in plain.answers if answer.step == step.id), None)
    if isinstance(value, int | float) and value in step.possible:
        return None
    hedged = value is None and not word_set("unreal").isdisjoint(setting.doc.words)
    firm = any(spans_of("insisting", setting.doc)) and not (hedged or "?" in setting.text)
    if not (firm or value == refused or assent(setting.text)):
        return None
    words = setting.text if value is not None else f"{heard.rstrip('.')}. {setting.text}"
    others = tuple(answer for answer in plain.answers if answer.step != step.id)
    kind: MatterKind = "off_scale" if firm else "said_again"
    only_agreed = value is None and not firm
    return Meaning(others, matter=Matter(kind, words, steps=(step.id,), doubtful=only_agreed))
