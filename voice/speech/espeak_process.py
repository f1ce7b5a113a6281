"""A program that renders one text with pyttsx3, then ends.

It starts the engine, then reads `text`, `rate` and `path` as JSON from standard input. It imports
nothing of ours, so that it starts quickly.
"""

import json
import sys

NO_ENGINE = 3  # an exit status that Python itself never gives


def _main() -> int:
    import pyttsx3

    try:
        engine = pyttsx3.init("espeak")
    except (OSError, RuntimeError):
        return NO_ENGINE
    order = sys.stdin.read()
    if order:
        request = json.loads(order)
        engine.setProperty("voice", "gmw/en-US")
        engine.setProperty("rate", request["rate"])
        engine.save_to_file(request["text"], request["path"])
        # Not `runAndWait`, which returns before the file is written, and at times cancels the rate
        # while it is still in espeak's queue. The driver ends this loop when the file is whole.
        engine.startLoop()
    return 0


if __name__ == "__main__":
    sys.exit(_main())
