"""Lets the transcripts of one sound vote on its meaning."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence

from msgspec import Struct

from voice.hearing import Rating
from voice.recognition.hallucinations import is_credible
from voice.recognition.near_misses import is_near_miss
from voice.recognition.whisper import Hypothesis

Decodes = tuple[Sequence[Hypothesis], Sequence[Hypothesis]]
"""Two lists of transcripts, best first, from two ways of decoding that fail differently."""

_NOTHING = Rating(None)
_SECOND_WEIGHT = 1.5  # it is the less prone to slips of formatting, and to reciting its prompt


class Support(Struct, frozen=True):
    """How much one decode supports a meaning. All but `probability` are shares of its total."""

    probability: float
    share: float
    nonsense: float  # transcripts that mean nothing, such as "free" for "three"
    near_misses: float


class Winner(Struct, frozen=True):
    text: str
    rating: Rating
    first: Support
    second: Support
    overturned: bool  # without the dialog's plausibility, another reading would have won


class _Entry(Struct, frozen=True):
    text: str
    rating: Rating
    probability: float


def winner_of(decodes: Decodes, rate: Callable[[str], Rating], duration_s: float) -> Winner | None:
    """The meaning with the most votes, or None if no transcript means anything."""
    first, second = ([_entry(each, rate, duration_s) for each in decode] for decode in decodes)
    meaningful = [each for each in (*first, *second) if each.rating.meaning is not None]
    if not meaningful:
        return None
    meaningful.sort(key=lambda each: each.rating.guessed)  # so that "two" is preferred to "to"
    best = _best(meaningful, first, second, _weighed)
    by_sound = _best(meaningful, first, second, lambda each: each.probability)
    overturned = bool(by_sound.rating.numbers) and by_sound.rating.meaning != best.rating.meaning
    supports = (_support(best.rating, decode) for decode in (first, second))
    return Winner(best.text, best.rating, next(supports), next(supports), overturned)


def _entry(hypothesis: Hypothesis, rate: Callable[[str], Rating], duration_s: float) -> _Entry:
    rating = rate(hypothesis.text) if is_credible(hypothesis, duration_s) else _NOTHING
    return _Entry(hypothesis.text, rating, math.exp(hypothesis.log_probability))


def _weighed(entry: _Entry) -> float:
    return entry.probability * entry.rating.plausibility


def _best(
    among: list[_Entry], first: list[_Entry], second: list[_Entry], weigh: Callable[[_Entry], float]
) -> _Entry:
    votes: defaultdict[str | None, float] = defaultdict(float)
    for decode, weight in ((first, 1.0), (second, _SECOND_WEIGHT)):
        total = sum(each.probability for each in decode) or 1.0
        for each in decode:
            votes[each.rating.meaning] += weight * weigh(each) / total
    return max(among, key=lambda each: votes[each.rating.meaning])


def _support(rating: Rating, decode: list[_Entry]) -> Support:
    total = sum(map(_weighed, decode)) or 1.0
    same = [each for each in decode if each.rating.meaning == rating.meaning]
    nonsense = [each for each in decode if each.rating.meaning is None]
    near = [each for each in decode if any(map(is_near_miss, rating.numbers, each.rating.numbers))]
    return Support(
        sum(each.probability for each in same),
        *(sum(map(_weighed, part)) / total for part in (same, nonsense, near)),
    )
