"""PulseAudio's and PipeWire's devices, which PortAudio sees only as one named "default"."""

import os
import shutil
import subprocess
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Literal

Kind = Literal["source", "sink"]
_PATIENCE_S = 5


def names(kind: Kind) -> list[str]:
    """Empty where there is no such sound server."""
    return [line.split("\t")[1] for line in _ask("list", "short", f"{kind}s")]


def choose(kind: Kind, name: str) -> None:
    """For this process alone."""
    os.environ[f"PULSE_{kind.upper()}"] = name


@contextmanager
def watching(kind: Kind, on_removal: Callable[[], None]) -> Iterator[None]:
    """The server hides an unplugged device, by moving its stream to any other that is left."""
    used = os.environ.get(f"PULSE_{kind.upper()}") or "".join(_ask(f"get-default-{kind}"))
    if used not in names(kind):
        yield
        return

    def watch() -> None:
        for event in events.stdout or ():
            if f"'remove' on {kind} #" in event and used not in names(kind):
                on_removal()

    with subprocess.Popen(
        ["pactl", "subscribe"],
        env=os.environ | {"LC_ALL": "C"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
    ) as events:
        watcher = threading.Thread(target=watch, daemon=True)
        watcher.start()
        try:
            yield
        finally:
            events.kill()
            watcher.join()


def _ask(*command: str) -> list[str]:
    if not shutil.which("pactl"):
        return []
    try:
        done = subprocess.run(["pactl", *command], capture_output=True, timeout=_PATIENCE_S)
    except subprocess.TimeoutExpired:
        return []
    return os.fsdecode(done.stdout).splitlines()
