"""Whether a simulated person catches a turn, and makes sense of it."""

import re

from benchmarks.simulation import parameters as p
from benchmarks.simulation.listening import Prompt
from benchmarks.simulation.speech import spoken_words

_APOLOGY = re.compile(r"\b(sorry|catch|missed|understand|again|another way)\b", re.IGNORECASE)


def chance_of_missing(traits: p.Traits, text: str, wpm: float, noisy: bool, hearings: int) -> float:
    """`hearings`: how often in a row they have missed it already."""
    chance = (
        p.MISS
        + p.MISS_PER_EXTRA_WPM * max(wpm - traits.listening_wpm, 0)
        + p.MISS_PER_EXTRA_WORD * max(spoken_words(text) - traits.span_words, 0)
        + p.MISS_IN_NOISE * noisy
    )
    return min(chance, p.MISS_AT_MOST) * p.MISS_AGAIN**hearings


def chance_of_puzzling(prompt: Prompt, failed: Prompt | None, familiar: bool) -> float:
    """`failed`: the turn that puzzled them just now, if one did. An apology is no rewording."""
    if failed is None:
        return p.PUZZLED if familiar else p.PUZZLED_IF_UNFAMILIAR
    explanations = [s for s in prompt.remarks if s not in failed.remarks and not _APOLOGY.search(s)]
    wording = [*explanations, *prompt.request]
    if set(wording) <= set(failed.request):
        return 1 - p.FOLLOWS_SAME
    fuller = spoken_words(" ".join(wording)) > spoken_words(" ".join(failed.request))
    return 1 - (p.FOLLOWS_FULLER if fuller else p.FOLLOWS_REWORDED)
