"""The game's commands: what a player can say besides a guess."""

from pathlib import Path

from domains.language.doc import Doc
from domains.language.templates import templates_of

_DATA = Path(__file__).with_suffix(".yml")


def call(text: str) -> str:
    """The command in commands.yml that the whole text gives, or "". Of several, the last."""
    doc, padding = Doc(text), templates_of(_DATA, "rules")["padding"]
    found = {0: ""}  # the last call so far, by the position reached
    for at in doc.whole:
        if at not in found:
            continue
        for name, template in [*templates_of(_DATA, "calls").items(), (found[at], padding)]:
            for stop in template.stops(doc, at):
                found[stop] = found.get(stop) or name
    return found.get(len(doc), "")


def invites(text: str) -> bool:
    doc, rules = Doc(text), templates_of(_DATA, "rules")
    asks = call(text) == "play" or rules["invitation"].occurs(doc, doc.whole)
    return asks and not rules["refusal"].occurs(doc, doc.whole)
