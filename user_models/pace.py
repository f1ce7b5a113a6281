"""How fast and how loud to speak to a person, and how long to wait for them."""

from __future__ import annotations

from statistics import median

from msgspec import Struct
from msgspec.structs import replace

from user_models.evidence import Evidence, Wish

USUAL_WPM = 175  # young and old alike are most at ease between 150 and 200
_SLOWEST_WPM, _FASTEST_WPM, _WPM_STEP = 100, 250, 25
_QUIETEST, _LOUDEST, _VOLUME_STEP = 0.25, 1.0, 0.15
_SHORTEST_WAIT_S, _LONGEST_WAIT_S = 15.0, 90.0
_PATIENCE = 2.5  # times their usual delay
_DELAYS_KEPT = 9


class Pace(Struct, frozen=True, omit_defaults=True):
    wpm: int = USUAL_WPM
    volume: float = 0.7
    delays_s: tuple[float, ...] = ()  # the latest; their median ignores one long interruption

    @property
    def usual_delay_s(self) -> float | None:
        return median(self.delays_s) if len(self.delays_s) >= 3 else None

    @property
    def wait_s(self) -> float:
        wanted = _PATIENCE * (self.usual_delay_s or 0)
        return round(min(max(wanted, _SHORTEST_WAIT_S), _LONGEST_WAIT_S), 1)

    def after(self, evidence: Evidence) -> Pace:
        wishes = evidence.wishes
        wpm = self.wpm + _WPM_STEP * ((Wish.FASTER in wishes) - (Wish.SLOWER in wishes))
        volume = self.volume + _VOLUME_STEP * ((Wish.LOUDER in wishes) - (Wish.QUIETER in wishes))
        delay = () if evidence.delay_s is None else (evidence.delay_s,)
        return replace(
            self,
            wpm=min(max(wpm, _SLOWEST_WPM), _FASTEST_WPM),
            volume=round(min(max(volume, _QUIETEST), _LOUDEST), 2),
            delays_s=(self.delays_s + delay)[-_DELAYS_KEPT:],
        )
