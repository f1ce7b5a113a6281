"""Shields the bot from the layer's failures: each is logged once, and slow ones back off."""

import logging
import time

_log = logging.getLogger(__name__)
_REST = 5  # times what the failed attempt took, so a locked database is not waited for every turn
_NOTICEABLE_S = 1.0
_LONGEST_REST_S = 300


class Outage:
    def __init__(self) -> None:
        self._causes: set[str] = set()
        self._rests_until_s = 0.0

    @property
    def is_resting(self) -> bool:
        return time.monotonic() < self._rests_until_s

    def failed(self, cause: str, took_s: float, bug: Exception | None = None) -> None:
        if took_s > _NOTICEABLE_S:
            self._rests_until_s = time.monotonic() + min(_REST * took_s, _LONGEST_REST_S)
        if cause not in self._causes:
            self._causes.add(cause)
            _log.error(
                "Heedful's layer is off, and the bot goes on without it. %s", cause, exc_info=bug
            )

    def worked(self) -> None:
        if self._causes:
            self._causes.clear()
            _log.warning("Heedful's layer is on again.")


OUTAGE = Outage()  # Rasa builds the components itself, so this is how they share one
