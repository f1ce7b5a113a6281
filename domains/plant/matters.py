"""An utterance's meaning, where it may be about the plant as well as the steps."""

from msgspec.structs import replace

from domains.meaning import Meaning
from domains.plant.actions import action_in
from domains.plant.off_scale import off_scale_in
from domains.plant.outages import denial_in, down_in
from domains.plant.requests import asset_in, request_in
from domains.plant.setting import Setting


def meaning_in(setting: Setting) -> Meaning:
    """It has no side effects."""
    if setting.focus.expects == "note":  # their words are wanted, but a pegged gauge cannot wait
        return off_scale_in(setting) or setting.plainly(setting.doc)
    found = request_in(setting) or off_scale_in(setting) or down_in(setting)
    if setting.standing.asked == "action":
        # "It's tagged out" says how things stand. "Tagged it out" only says what they did.
        deed = {"is", "are", "been"}.isdisjoint(setting.doc.words)
        if deed and found and found.matter and found.matter.kind == "down":
            return replace(found, matter=replace(found.matter, kind="action"))
        return found or asset_in(setting) or action_in(setting)
    found = found or denial_in(setting) or asset_in(setting)
    step = setting.step
    if (
        found
        and found.answers
        and step
        and step.type == "text"
        and setting.focus.expects == "value"
    ):
        found = None if any(answer.step == step.id for answer in found.answers) else found
    return found or setting.plainly(setting.doc)
