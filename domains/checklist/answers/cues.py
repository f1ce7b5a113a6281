"""The words around values: fillers, hedges, denials, signs of a correction."""

from domains.language.lexicon import listed, read_beside
from domains.language.phrases import Phrases

_DATA = read_beside(__file__)

CUES: Phrases[str] = Phrases(_DATA["cues"])
BEFORE_VALUE: Phrases[str] = Phrases(_DATA["before a value"])
AFTER_VALUE: Phrases[str] = Phrases(_DATA["after a value"])
DENIALS: Phrases[str] = Phrases(_DATA["denials"])
BESIDE: Phrases[str] = Phrases(_DATA["harmless beside"])
LIKEWISE: Phrases[str] = Phrases({"likewise": _DATA["likewise"]})
POLITE: Phrases[str] = Phrases({"polite": _DATA["before a request"]})
COUNTING: Phrases[str] = Phrases({"counting": _DATA["before a count"]})
BUSY: Phrases[str] = Phrases({"busy": _DATA["still busy"]})
PART: Phrases[str] = Phrases({"part": _DATA["part of them"]})
LINKING = {heading: frozenset(listed(text)) for heading, text in _DATA["linking verbs"].items()}
EXCEPTIONS: Phrases[str] = Phrases(_DATA["exceptions"])
AFTERWORDS = frozenset(listed(_DATA["after a correction"]))
INSIDE_DENIAL = frozenset(listed(_DATA["inside a denial"]))
NARROWING = frozenset(listed(_DATA["narrowing a denial"]))
PRESENCE = frozenset(listed(_DATA["presence"]))
PLACES = frozenset(listed(_DATA["places"]))
QUESTIONS = frozenset(listed(_DATA["questions"]))

HARMLESS = frozenset({"filler", "degree", "lately"})
CORRECTING = frozenset({"correction", "change", "insistence", "hold"})
