"""Takes turns in processes of their own, since one Python process can use only one core."""

import logging
import os
import signal
import sys
from contextlib import suppress
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from queue import Empty, LifoQueue
from typing import NoReturn

from agent.errors import AgentError
from agent.models.embedding import embed
from agent.models.loading import without_garbage_collection
from agent.models.nuf.analysers import text_analysers
from agent.outcome import Envelope, Failure, Outcome
from agent.runtime import Runtime
from agent.site.current import current_site

_log = logging.getLogger(__name__)
_MOST_BY_DEFAULT = 5  # about what the process that speaks HTTP can keep busy
_WORKER_WAIT_S = 1  # a turn takes milliseconds, unless it is waiting on a remote agent


def usual_workers() -> int:
    """The default number: one more than the cores. Forking is safe only on Linux."""
    if sys.platform != "linux":
        return 0
    return min(len(os.sched_getaffinity(0)) + 1, _MOST_BY_DEFAULT)


class ForkedRuntime(Runtime):
    """Forks workers that share the models. Create it before any thread, socket or loop.

    A turn that finds no worker free is taken in this process, so losing them all loses only speed.
    """

    def __init__(self, workers: int) -> None:
        super().__init__()
        with without_garbage_collection():  # one would also copy each page that the workers share
            embed("")
            text_analysers()
        current_site().database.disconnect()  # two processes must not share a connection
        self._alive: set[Connection] = set()
        self._idle: LifoQueue[Connection] = LifoQueue()
        for _ in range(workers):
            ours, theirs = Pipe()
            self._alive.add(ours)
            if os.fork() == 0:
                self._work(theirs)
            theirs.close()
            self._idle.put(ours)

    def send(self, text: str, envelope: Envelope, message_id: str | None = None) -> Outcome:
        try:
            worker = self._idle.get(timeout=_WORKER_WAIT_S if self._alive else 0)
        except Empty:
            return super().send(text, envelope, message_id)
        try:
            worker.send((text, envelope, message_id))
            outcome: Outcome = worker.recv()
        except (EOFError, OSError):
            self._alive.remove(worker)
            _log.error("A worker was killed. Restart the server to get its share of speed back.")
            return Failure("Sorry, something went wrong on my side.")
        self._idle.put(worker)
        return outcome

    def _work(self, server: Connection) -> NoReturn:
        """Takes turns until the server's end of the pipe closes, however the server stops."""
        try:
            for each in (signal.SIGINT, signal.SIGTERM):  # the server finishes its turns first
                signal.signal(each, signal.SIG_IGN)
            for inherited in self._alive:
                inherited.close()
            with suppress(EOFError, OSError):
                while True:
                    server.send(self._outcome(*server.recv()))
        except Exception:  # noqa: BLE001
            _log.exception("A worker failed")
        finally:
            os._exit(0)

    def _outcome(self, text: str, envelope: Envelope, message_id: str | None) -> Outcome:
        try:
            return super().send(text, envelope, message_id)
        except AgentError as error:
            return Failure(str(error))
