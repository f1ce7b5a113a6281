"""Verbs that only link "it" to its reading: "it's titrating at 1.4", "it's crept up to 90"."""

from domains.checklist.answers.cues import LINKING
from domains.checklist.answers.utterance import Utterance
from domains.language.tokens import stem

_THRESHOLDS = frozenset(map(stem, LINKING["thresholds"]))


def linking_verb_end(said: Utterance, start: int) -> int | None:
    """Where the number begins. The tense is what tells: "it trips at 150" is no reading."""
    if said.word(start - 1) not in ("is", "has"):
        return None
    verb = said.word(start)
    if said.word(start - 2) not in LINKING["subjects"]:
        return None
    link = start + 1 + (said.word(start + 1) in LINKING["particles"])
    if link >= len(said) or not said.numbers[link + 1]:
        return None
    if verb in LINKING["moved"]:
        return link + 1 if said.word(link) in ("at", "on", "to") else None
    is_known = said.states[start] or said.cues[start] or stem(verb) in _THRESHOLDS
    links = verb.endswith(("ing", "ed")) and not is_known and said.word(link) in ("at", "on")
    return link + 1 if links else None
