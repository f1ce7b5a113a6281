import shutil
import signal
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
from filelock import FileLock

from agent.store.records import Selection, records
from tests.driving import PLANT
from tests.serving import Server


def wait_until(condition):
    deadline = time.monotonic() + 600
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def test_killed_workers_are_replaced_and_no_turn_is_lost(home):
    (home / "domains").mkdir(parents=True)
    shutil.copy(PLANT, home / "domains/plant.yml")
    (home / "config.yml").write_text("server: {workers: 2}")
    with Server(home, "plant") as server, server.account() as maria, ThreadPoolExecutor() as pool:
        (forker,) = psutil.Process(server.process.pid).children()
        maria.say("hello")

        def health():
            return maria.get("/health").json()

        with FileLock(home / "heedful.db-lock"):
            assert maria.get("/health").status_code == 503

        first = forker.children()
        for worker in first:
            worker.send_signal(signal.SIGSTOP)
        turn = pool.submit(maria.say, "105")
        time.sleep(0.5)  # for it to reach one of them
        for worker in first:
            worker.kill()
        assert turn.result()["values"] == {"pressure": 105}
        wait_until(lambda: len({*forker.children()} - {*first}) == 2)
        wait_until(lambda: health() == {"status": "ok"})

        for process in (forker, *forker.children()):
            process.kill()
        wait_until(lambda: health() == {"status": "degraded", "missing_workers": 2})
        assert maria.say("410")["values"] == {"pressure": 105, "stack": 410}
        wait_until(lambda: health() == {"status": "ok"})
        assert maria.say("no")["values"]["leaks"] is False
        last = psutil.Process(server.process.pid).children(recursive=True)

    assert len(last) == 3
    wait_until(lambda: not any(each.is_running() and each.status() != "zombie" for each in last))
    (run,) = records(server.database, Selection())
    assert not any(reading.history for reading in run.readings)
    assert "Traceback" not in server.log
