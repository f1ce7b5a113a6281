"""How often we mishear a person, and what helps when they do not follow us."""

from __future__ import annotations

import math

from msgspec import Struct, field
from msgspec.structs import replace

from user_models.evidence import Evidence, Remedy

SURE = 0.5  # the recogniser's confidence below which nothing is ever stored unconfirmed
_DECAY = 0.98  # per reading: a few rounds
_RIGHT_READINGS_ASSUMED = 15
_TOLERABLE = 0.08  # a correction costs a turn and a question costs a turn, so some are fine
_MOST_NEEDED = 0.9


class Recovery(Struct, frozen=True, omit_defaults=True):
    """Both beliefs are Beta distributions, kept as their counts."""

    heard: float = 0.0
    misheard: float = 0.0
    remedies: dict[Remedy, tuple[int, int]] = field(default_factory=dict)  # tried, worked

    @property
    def misheard_share(self) -> float:
        return self.misheard / (self.heard + _RIGHT_READINGS_ASSUMED)

    @property
    def confidence_needed(self) -> float:
        return round(min(SURE + 3 * max(self.misheard_share - _TOLERABLE, 0), _MOST_NEEDED), 2)

    def best_remedy(self, among: list[Remedy]) -> Remedy:
        """The remedy with the highest upper confidence bound, so that untried ones get a turn."""

        def upper_bound(remedy: Remedy) -> float:
            tried, worked = self.remedies.get(remedy, (0, 0))
            mean = (worked + 1) / (tried + 2)
            return mean + math.sqrt(mean * (1 - mean) / (tried + 3))

        return max(among, key=upper_bound)

    def after(self, evidence: Evidence, went_well: bool | None) -> Recovery:
        recovery = self
        if evidence.heard_rightly is not None:
            recovery = replace(
                self,
                heard=round(self.heard * _DECAY + 1, 2),
                misheard=round(self.misheard * _DECAY + (not evidence.heard_rightly), 3),
            )
        if evidence.remedy is None or went_well is None:
            return recovery
        tried, worked = self.remedies.get(evidence.remedy, (0, 0))
        record = {evidence.remedy: (tried + 1, worked + went_well)}
        return replace(recovery, remedies=self.remedies | record)
