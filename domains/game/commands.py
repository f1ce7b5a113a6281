"""The game's commands: what a player can say besides a guess."""

from domains.commands.words import Utterance
from domains.language.lexicon import read_beside
from domains.language.templates import Template

_DATA = read_beside(__file__)
_RULES: dict[str, Template] = {}
for _name, _source in _DATA["rules"].items():
    _RULES[_name] = Template.parse(_source, _RULES)
_CALLS = {name: Template.parse(source, _RULES) for name, source in _DATA["calls"].items()}
_INVITATION = Template.parse(_DATA["invitation"], _RULES)
_REFUSAL = Template.parse(_DATA["refusal"], _RULES)


def call(text: str) -> str:
    """The command in commands.yml that the whole text gives, or "". Of several, the last."""
    utterance = Utterance(text)
    found = {0: ""}  # the last call so far, by the position reached
    for at in utterance.whole:
        if at not in found:
            continue
        for name, template in [*_CALLS.items(), (found[at], _RULES["padding"])]:
            for reach in template.reaches(utterance, at):
                found[reach.stop] = found.get(reach.stop) or name
    return found.get(len(utterance.words), "")


def invites(text: str) -> bool:
    utterance = Utterance(text)
    asks = call(text) == "play" or _INVITATION.occurs(utterance, utterance.whole)
    return asks and not _REFUSAL.occurs(utterance, utterance.whole)
