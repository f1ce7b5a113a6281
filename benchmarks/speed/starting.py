"""How long commands take to start, and the memory of a typed chat."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from statistics import median

from benchmarks.speed.figure import Figure
from benchmarks.speed.processes import HEEDFUL, Environment, empty_site, start
from benchmarks.speed.turns import ROUND

_CHAT = (HEEDFUL, "chat", "boiler_room", "--user", "sam")
_BARE_IMPORT = """
import warnings
with warnings.catch_warnings(record=True):
    import rasa.core.agent
print(flush=True)
"""
_LIGHT_COMMANDS = (("--help",), ("export", "--format", "json"), ("profile", "sam"))
_SLOW_SAMPLES, _QUICK_SAMPLES = 3, 7
_BYTES_PER_MAXRSS = 1 if sys.platform == "darwin" else 1024


def figures() -> Iterator[Figure]:
    with empty_site() as site:
        _typed_round(site)  # trains the model if need be, and leaves records to export
        chat_s, import_s, peaks_mb = [], [], []
        for _ in range(_SLOW_SAMPLES):
            import_s.append(_until_imported_s(site))
            first_prompt_s, peak_mb = _typed_round(site)
            chat_s.append(first_prompt_s)
            peaks_mb.append(peak_mb)
        title = "First prompt, over `import rasa.core.agent`"
        yield Figure.ratio(title, median(chat_s), median(import_s), 2, "s")
        yield Figure.under("Peak memory of a typed round", max(peaks_mb), 900, "MB")
        for words in _LIGHT_COMMANDS:
            taken_s = median(_until_exit_s((HEEDFUL, *words), site) for _ in range(_QUICK_SAMPLES))
            yield Figure.under(f"`heedful {words[0]}`, start to exit", taken_s, 1, "s")


def _typed_round(site: Environment) -> tuple[float, float]:
    """The seconds until the first prompt, and the peak resident megabytes."""
    began = time.perf_counter()
    with start(_CHAT, site) as process:
        first_prompt = process.stdout.readline()
        taken_s = time.perf_counter() - began
        process.stdin.write("".join(f"{text}\n" for text in ROUND[1:]).encode())
        process.stdin.close()
        process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status or not first_prompt.startswith(b"agent:"):
        raise RuntimeError(f"`heedful chat` failed, having begun with {first_prompt!r}.")
    return taken_s, usage.ru_maxrss * _BYTES_PER_MAXRSS / 1e6


def _until_imported_s(site: Environment) -> float:
    """Not until it exits: TensorFlow is slow to unload, which would flatter us."""
    began = time.perf_counter()
    with start((sys.executable, "-c", _BARE_IMPORT), site) as process:
        if not process.stdout.readline():
            raise RuntimeError("Rasa cannot be imported.")
        return time.perf_counter() - began


def _until_exit_s(command: Sequence[str], site: Environment) -> float:
    began = time.perf_counter()
    subprocess.run(command, env=site, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - began
