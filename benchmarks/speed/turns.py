"""The time of a typed turn in the boiler room: against the stock bot, and after 1,000 turns."""

import sys
from collections.abc import Iterator, Sequence
from itertools import permutations, product
from math import ceil
from statistics import median

from benchmarks.speed.figure import Figure
from benchmarks.speed.processes import Chat, chat_with, heedful
from benchmarks.speed.stock_bot import trained_stock_model
from domains.checklist import files

_READINGS = ("105", "410", "normal", "no", "normal", "200", "10", "blue", "2500", "4200", "yes")
ROUND = ("hello", *_READINGS, "yes")  # the last answers "Have I helped you?"
# Each differs, so that no cache of the reader's can answer for it.
_FREELY_WORDED = "I dipped the probe in and it settled on {} after a bit"
_EARLY, _LATE = 10, 1000
_ASKED_NEXT = "makeup meter"  # after turn 10, if every answer was taken
_WARM_UPS = 20  # a new SQLite log grows for about 200 turns, and those commits cost more
_SAMPLES_OF_EACH_ORDER = 6


def figures() -> Iterator[Figure]:
    model = trained_stock_model(files.read(files.BUNDLED / "boiler_room.yml").steps)
    with (
        chat_with(sys.executable, "-m", "benchmarks.speed.stock_chat", str(model)) as stock,
        heedful("boiler_room") as fresh,
        heedful("boiler_room") as worn,
    ):
        for chat, visitor in product((stock, fresh), range(_WARM_UPS)):
            _tenth_turn(chat, f"early visitor {visitor}")
        _say_all(worn, "regular", ROUND * ceil((_LATE - _EARLY) / len(ROUND)))
        # In every order, so that a change in the machine's load falls on all three alike.
        times_ms: dict[Chat, list[float]] = {stock: [], fresh: [], worn: []}
        freely_ms = []
        for sample, order in enumerate(list(permutations(times_ms)) * _SAMPLES_OF_EACH_ORDER):
            for chat in order:
                user = "regular" if chat is worn else f"visitor {sample}"
                times_ms[chat].append(_tenth_turn(chat, user))
            _say_all(worn, "regular", ROUND[_EARLY:])
            _say_all(fresh, f"talker {sample}", ROUND[: _EARLY - 1])
            freely_ms.append(_freely_worded_turn(fresh, f"talker {sample}", 2000 + sample))
    theirs, early, late = (median(times_ms[chat]) for chat in (stock, fresh, worn))
    yield Figure.ratio("Turn 10, over stock Rasa's", early, theirs, 0.5, "ms")
    yield Figure.ratio("A turn for the reader, over it", median(freely_ms), theirs, 3, "ms")
    yield Figure.ratio("Turn 1,000 and on, over turn 10", late, early, 1.2, "ms")


def _tenth_turn(chat: Chat, user: str) -> float:
    """Of a round, so that the same answer to the same step is timed every time."""
    _say_all(chat, user, ROUND[: _EARLY - 1])
    taken_ms, reply = chat.say(user, ROUND[_EARLY - 1])
    if _ASKED_NEXT not in reply["text"].casefold():
        raise RuntimeError(f"The round went astray for {user}: {reply['text']}")
    return taken_ms


def _freely_worded_turn(chat: Chat, user: str, value: int) -> float:
    taken_ms, reply = chat.say(user, _FREELY_WORDED.format(value))
    if value not in (reply["pending"], reply["values"].get("conductivity")):
        raise RuntimeError(f"The reader did not take {value}: {reply['text']}")
    return taken_ms


def _say_all(chat: Chat, user: str, texts: Sequence[str]) -> None:
    for text in texts:
        chat.say(user, text)
