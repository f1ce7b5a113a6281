"""Serves a stock Rasa model in JSON lines like `heedful chat --json`, with no socket."""

import asyncio
import json
import logging
import sys
import warnings
from contextlib import redirect_stdout
from typing import TextIO

import structlog


async def _serve(model: str, replies: TextIO) -> None:
    with warnings.catch_warnings(record=True):  # about Rasa's old dependencies
        from rasa.core.agent import Agent

        agent = Agent.load(model)
    for line in map(json.loads, sys.stdin):
        said = await agent.handle_text(line["text"], sender_id=line["user"])
        reply = {"text": " ".join(message["text"] for message in said)}
        print(json.dumps(reply), file=replies, flush=True)


def main() -> None:
    # Its debug log would otherwise be counted in its time.
    structlog.configure(wrapper_class=structlog.make_filtering_bound_logger(logging.WARNING))
    replies = sys.stdout
    with redirect_stdout(sys.stderr):
        asyncio.run(_serve(sys.argv[1], replies))


if __name__ == "__main__":
    main()
