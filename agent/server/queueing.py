"""Runs turns off the event loop: in order for each person, and fairly among people."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar
from weakref import WeakValueDictionary

from agent.server.json_api import RefusalError

_T = TypeVar("_T")
_THREADS = 16  # more than there are workers, each of which a thread waits on


class TurnQueue:
    """The order only spares reruns. It is the store that keeps one person's turns apart."""

    def __init__(self, most_waiting: int) -> None:
        self._room = most_waiting
        self._threads = ThreadPoolExecutor(_THREADS, "turn")
        self._speaking: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def run(self, account: int, turn: Callable[[], _T]) -> _T:
        if not self._room:
            raise RefusalError(503, "The server has too many turns waiting. Send it again.", 1)
        self._room -= 1
        try:
            async with self._speaking.setdefault(account, asyncio.Lock()):
                return await asyncio.get_running_loop().run_in_executor(self._threads, turn)
        finally:
            self._room += 1
