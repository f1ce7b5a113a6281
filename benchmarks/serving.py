"""Typed turns a second, beside `rasa run` with the stock bot; and memory as people are seen."""

import argparse
import json
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from itertools import count
from statistics import median, quantiles

import psutil
from msgspec import Struct, field

from agent.store.accounts import add_account
from agent.store.database import Database
from benchmarks._markdown import table, verdict
from benchmarks.speed.processes import HEEDFUL, Environment, empty_site
from benchmarks.speed.stock_bot import trained_stock_model
from benchmarks.speed.turns import ROUND
from domains.checklist import files

_CLIENTS = 16  # each sends its next turn as soon as it has a reply
_TURNS = ROUND[:10]  # both agents then ask for the makeup meter
_BATCH = 2 * _CLIENTS  # people
_TIMES_STOCK = 3
_FLAT_KB = 1  # for each person: less than their state, so none of it can have been kept


class _Server(Struct):
    name: str
    port: int
    process: psutil.Process
    database: Database | None = None  # for accounts
    people: Iterator[int] = field(default_factory=count)

    def serve(self, people: int, texts: Sequence[str], asks: str) -> tuple[float, list[float]]:
        """New people each say `texts`. The turns a second, and each turn's milliseconds."""
        names = [f"visitor {next(self.people)}" for _ in range(people)]
        tokens = [self.database and add_account(self.database, n, "inspector") for n in names]
        began = time.perf_counter()
        with ThreadPoolExecutor(_CLIENTS) as pool:
            visits = pool.map(lambda *who: self._visit(*who, texts, asks), names, tokens)
            times_ms = [taken for visit in visits for taken in visit]
        return len(times_ms) / (time.perf_counter() - began), times_ms

    def _visit(self, name: str, token: str | None, texts: Sequence[str], asks: str) -> list[float]:
        headers = {"Content-Type": "application/json", "Authorization": f"Bearer {token}"}
        times_ms = []
        with closing(HTTPConnection("127.0.0.1", self.port)) as connection:
            for number, text in enumerate(texts):
                body = {"sender": name, "message": text, "metadata": {"message_id": number}}
                began = time.perf_counter()
                connection.request("POST", "/webhooks/rest/webhook", json.dumps(body), headers)
                reply = connection.getresponse().read().decode()
                times_ms.append(1000 * (time.perf_counter() - began))
        if asks not in reply.casefold():
            raise RuntimeError(f"The round went astray on {self.name}: {reply}")
        return times_ms

    def wait(self) -> None:
        while self.process.status() != psutil.STATUS_ZOMBIE:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", self.port)) == 0:
                    return
            time.sleep(0.2)
        raise RuntimeError(f"{self.name} did not start.")

    @property
    def memory_kb(self) -> float:
        """A page that its processes share is counted once."""
        return sum(process.memory_full_info().pss for process in self._processes) / 1024

    @property
    def cpu_ms(self) -> float:
        return 1000 * sum(sum(process.cpu_times()[:2]) for process in self._processes)

    @property
    def _processes(self) -> list[psutil.Process]:
        return [self.process, *self.process.children(recursive=True)]


@contextmanager
def _started(name: str, command: Sequence[str], site: Environment) -> Iterator[_Server]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    # In the site's folder, where Rasa finds no endpoints.yml of ours.
    with subprocess.Popen(
        [*command, "--port", str(port)], env=site, cwd=site["HEEDFUL_HOME"], **quiet
    ) as process:
        try:
            yield _Server(name, port, psutil.Process(process.pid))
        finally:
            process.kill()


def _growth(server: _Server, first: int, then: int) -> tuple[list[str], float]:
    """The first people fill its caches. Cells, and the kilobytes for each later person."""
    sizes_kb = []
    for people in (first, then):
        server.serve(people, ROUND[:2], "stack temp")
        sizes_kb.append(server.memory_kb)
    each_kb = (sizes_kb[1] - sizes_kb[0]) / then
    sizes = " to ".join(f"{size / 1024:.0f}" for size in sizes_kb)
    return [f"{sizes} MB, from {first:,} to {first + then:,}", f"{each_kb:.1f} kB"], each_kb


def _speeds(servers: Sequence[_Server], batches: int) -> Iterator[tuple[list[str], float]]:
    """By turns, so that a change in the machine's load falls on both. Cells, and the rate."""
    cpu_ms = [server.cpu_ms for server in servers]
    results = [[s.serve(_BATCH, _TURNS, "makeup meter") for s in servers] for _ in range(batches)]
    for server, before_ms, own in zip(servers, cpu_ms, zip(*results, strict=True), strict=True):
        rate, times_ms = median(rate for rate, _ in own), [t for _, some in own for t in some]
        waits = f"{median(times_ms):.0f} / {quantiles(times_ms, n=20)[-1]:.0f} ms"
        yield [f"{rate:.1f}", waits, f"{(server.cpu_ms - before_ms) / len(times_ms):.1f} ms"], rate


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.serving", description=__doc__)
    parser.add_argument("--batches", type=int, default=3, help=f"of {_BATCH} people, for speed")
    parser.add_argument("--people", type=int, default=2000, help="for Heedful's memory")
    options = parser.parse_args()
    model = trained_stock_model(files.read(files.BUNDLED / "boiler_room.yml").steps)
    rasa_run = [sys.executable, "-m", "rasa", "run", "-i", "127.0.0.1", "--model", str(model)]
    with (
        empty_site() as site,
        _started("`heedful serve`", [HEEDFUL, "serve", "boiler_room"], site) as ours,
        _started("`rasa run`", rasa_run, site) as stock,
    ):
        ours.database = Database(f"sqlite:///{site['HEEDFUL_HOME']}/heedful.db")
        ours.wait()
        stock.wait()  # until then, the share of the libraries that each is charged with changes
        our_memory, our_kb = _growth(ours, options.people // 2, options.people)
        # Fewer people for the stock bot, to keep this short.
        stock_memory, _ = _growth(stock, options.people // 40, options.people // 10)
        (our_speed, our_rate), (stock_speed, stock_rate) = _speeds([ours, stock], options.batches)
    figures = ["Turns a second", "Wait, median / 95th percentile", "CPU for a turn"]
    figures += ["Memory, as people are seen", "Growth for each person"]
    ratio = our_rate / stock_rate
    targets = [f"{ratio:.1f} times; at least {_TIMES_STOCK}: {verdict(ratio >= _TIMES_STOCK)}"]
    targets += ["", "", "", f"under {_FLAT_KB} kB: {verdict(our_kb < _FLAT_KB)}"]
    rows = zip(figures, our_speed + our_memory, stock_speed + stock_memory, targets, strict=True)
    print(table(("", ours.name, stock.name, "Target"), rows))


if __name__ == "__main__":
    main()
