"""How we speak to a person now, and the parts of that which they have pinned."""

from __future__ import annotations

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from user_models.evidence import Wish
from user_models.skill import Detail

USUAL_VOLUME = 0.7  # leaves room for "louder"
_SLOWEST_WPM, _FASTEST_WPM, _WPM_STEP = 100, 250, 25
_QUIETEST, _LOUDEST, _VOLUME_STEP = 0.25, 1.0, 0.15
_LONGEST_WAIT_S, _LONGEST_PAUSE_S = 300, 4


class Style(Struct, frozen=True):
    wpm: int
    volume: float
    wait_s: float  # before a gentle reprompt
    pause_s: float  # the silence that ends their turn
    small_pieces: bool  # stop after a couple of facts, and check before going on
    confidence_needed: float  # of the recogniser, to store a value without asking
    terse: bool  # no praise, reasons or pleasantries


class Pins(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What a person has asked for. Each wins over anything that we infer."""

    detail: Detail | None = None
    wpm: Annotated[int, Meta(ge=_SLOWEST_WPM, le=_FASTEST_WPM)] | None = None
    volume: Annotated[float, Meta(ge=_QUIETEST, le=_LOUDEST)] | None = None
    wait: Annotated[float, Meta(ge=3, le=_LONGEST_WAIT_S)] | None = None
    pause: Annotated[float, Meta(ge=0.3, le=_LONGEST_PAUSE_S)] | None = None
    confirm: Literal["always", "rarely"] | None = None

    def granting(self, wish: Wish, style: Style, detail: Detail) -> Pins:
        """Applies a request, relative to the `style` and `detail` that they were hearing."""
        more = wish.change == "more"
        match wish.setting:
            case "rate":
                wpm = style.wpm + (_WPM_STEP if more else -_WPM_STEP)
                return replace(self, wpm=min(max(wpm, _SLOWEST_WPM), _FASTEST_WPM))
            case "volume":
                volume = style.volume + (_VOLUME_STEP if more else -_VOLUME_STEP)
                return replace(self, volume=round(min(max(volume, _QUIETEST), _LOUDEST), 2))
            case "detail":
                fuller = Detail.PLAIN if detail is Detail.BRIEF else Detail.COACH
                return replace(self, detail={"more": fuller, "less": Detail.BRIEF}.get(wish.change))
            case "time":
                pause = round(min(style.pause_s + 0.5, _LONGEST_PAUSE_S), 1)
                return replace(self, wait=min(style.wait_s * 2, _LONGEST_WAIT_S), pause=pause)
            case "confirming":
                return replace(self, confirm="always" if more else "rarely")
            case "all":
                return Pins()
