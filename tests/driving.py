"""Ways for a test to use the product, in this process or in a real one."""

import io
import json
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pexpect
from typer.testing import CliRunner

from agent.channels.json_lines import JsonChat
from agent.cli import app
from agent.report.export import write_json
from agent.site.current import current_site
from agent.store.privacy import OPERATOR
from agent.store.records import Selection, records

ROOT = Path(__file__).parents[1]
BIN = Path(sys.executable).parent
PLANT = ROOT / "tests/conversations/plant/checklist.yml"


class Chat:
    def __init__(self, runtime, checklist=PLANT, user="guest"):
        task = checklist and current_site().catalog.choose(str(checklist))
        self._chat = JsonChat(runtime, user, task)

    def send(self, line: bytes):
        sink = io.BytesIO()
        self._chat.serve(io.BytesIO(line), sink)
        return [json.loads(reply) for reply in sink.getvalue().splitlines()]

    def say(self, *texts, **fields):
        """Says each text in turn, and returns the last reply."""
        for text in texts:
            (reply,) = self.send(json.dumps({"text": text, **fields}).encode())
        return reply


def exported(**selection):
    sink = io.BytesIO()
    write_json(records(current_site().database, Selection(viewer=OPERATOR, **selection)), sink)
    return json.loads(sink.getvalue())


def stored(run):
    return {r["step"]: r["value"] for r in run["readings"] if r["value"] is not None}


def command(*arguments):
    """What a `heedful` command prints, when it is run in this process. It must succeed."""
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def heedful(*arguments, typed="", **options):
    command = [BIN / "heedful", *map(str, arguments)]
    return subprocess.run(
        command, input=typed, capture_output=True, text=True, timeout=300, **options
    )


def start(*arguments, **options):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    return subprocess.Popen([BIN / "heedful", *map(str, arguments)], text=True, **pipes, **options)


@contextmanager
def in_a_terminal(program, *arguments, **options):
    terminal = pexpect.spawn(
        str(program), list(map(str, arguments)), encoding="utf-8", timeout=180, **options
    )
    terminal.logfile_read = sys.stdout
    try:
        yield terminal
    finally:
        terminal.ptyproc.delayafterterminate = 2  # a large process takes a while to die
        terminal.close(force=True)
