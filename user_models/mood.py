"""Whether a person is annoyed with the agent, as opposed to worried by the plant."""

from __future__ import annotations

from msgspec import Struct

from user_models.evidence import Evidence, Reaction

_HALF_LIFE_S = 4 * 3600  # so it has faded by the next day
_COOLING = 0.98  # per turn: it outlasts a round
_ONE_COMPLAINT = 0.8  # the chance that someone who complains is really annoyed
_ANNOYED = 0.3


class Mood(Struct, frozen=True, omit_defaults=True):
    annoyance: float = 0.0  # a probability, as of `seen_at`
    seen_at: float = 0.0

    def is_annoyed(self, now: float) -> bool:
        return self._at(now) > _ANNOYED

    def after(self, evidence: Evidence, now: float) -> Mood:
        annoyance = self._at(now) * _COOLING
        if evidence.annoyed:
            annoyance += (1 - annoyance) * _ONE_COMPLAINT
        elif evidence.reaction is Reaction.PLEASED:
            annoyance /= 2
        return Mood(round(annoyance, 3), now) if annoyance > 0.05 else Mood()

    def _at(self, now: float) -> float:
        return float(self.annoyance * 0.5 ** (max(now - self.seen_at, 0) / _HALF_LIFE_S))
