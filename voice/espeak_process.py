"""A program that renders one text with pyttsx3, then ends.

It starts the engine, then reads `text`, `rate` and `path` as JSON from standard input. It imports
nothing of ours, so that it starts quickly.
"""

import json
import sys
import threading

NO_ENGINE = 3  # an exit status that Python itself never gives
_ORPHANED_S = 60  # a living parent gives up on a stall long before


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
        # `runAndWait` returns while espeak's thread is still at work on the file.
        written = threading.Event()
        engine.connect("finished-utterance", lambda **_: written.set())
        engine.runAndWait()
        written.wait(_ORPHANED_S)
    return 0


if __name__ == "__main__":
    sys.exit(_main())
