"""PulseAudio's and PipeWire's devices, which PortAudio sees only as one named "default"."""

import os
import shutil
import subprocess
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Literal

Kind = Literal["source", "sink"]
_TIMEOUT_S = 5


def names(kind: Kind) -> list[str]:
    """Lists the sound server's devices. Empty if there is no sound server."""
    return [line.split("\t")[1] for line in _pactl("list", "short", f"{kind}s")]


def choose(kind: Kind, name: str) -> None:
    """Selects a device for this process only."""
    os.environ[f"PULSE_{kind.upper()}"] = name


@contextmanager
def watching(kind: Kind, on_removal: Callable[[], None]) -> Iterator[None]:
    """Reports an unplugged device, which the server would hide by switching to another."""
    used = os.environ.get(f"PULSE_{kind.upper()}") or "".join(_pactl(f"get-default-{kind}"))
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


def _pactl(*command: str) -> list[str]:
    if not shutil.which("pactl"):
        return []
    try:
        done = subprocess.run(["pactl", *command], capture_output=True, timeout=_TIMEOUT_S)
    except subprocess.TimeoutExpired:
        return []
    return os.fsdecode(done.stdout).splitlines()
