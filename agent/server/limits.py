"""How often each account may call."""

import math
import time
from collections import Counter
from collections.abc import Callable
from threading import Lock

from agent.server.json_api import RefusalError

_WINDOW_S = 60


class RateLimit:
    """All counts are dropped together each minute, so memory does not grow with the people seen."""

    def __init__(self, per_minute: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._most = per_minute
        self._clock = clock
        self._ends = -math.inf
        self._counts: Counter[int] = Counter()
        self._lock = Lock()

    def spend(self, account: int) -> None:
        with self._lock:
            now = self._clock()
            if now >= self._ends:
                self._ends, self._counts = now + _WINDOW_S, Counter()
            self._counts[account] += 1
            if self._counts[account] > self._most:
                cause = f"That is over the limit of {self._most:,} requests a minute."
                raise RefusalError(429, cause, math.ceil(self._ends - now))
