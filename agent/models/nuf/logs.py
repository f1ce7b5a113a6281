"""Reads a bot's log: JSON lines of exchanges, or Rasa's trackers."""

import itertools
import json
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from msgspec import Struct

from agent.errors import AgentError
from agent.models.nuf import trackers
from user_models.nuf.score import BEST, WORST, Exchange, Labelled

_TEXTS = Exchange.__struct_fields__
_SHAPE = 'Each line is an object such as {"context": "…", "response": "…", "reply": "…"}.'


class Entry(Struct, frozen=True):
    place: str  # for error messages
    fields: dict[str, Any]
    exchange: Exchange


def read(path: Path) -> Iterator[Entry]:
    """Yields the log's exchanges, a line at a time. A path of "-" is standard input."""
    for place, value in _values(path):
        if isinstance(value, dict) and "events" in value and "reply" not in value:
            yield from (_entry(place, fields) for fields in trackers.exchanges(value, place))
        else:
            yield _entry(place, value)


def read_labelled(path: Path) -> list[Labelled]:
    return [
        Labelled(entry.exchange, _score(entry), str(entry.fields.get("dialog", entry.place)))
        for entry in read(path)
    ]


def _entry(place: str, fields: Any) -> Entry:
    if not isinstance(fields, dict):
        raise AgentError(f"{place}: this is not a JSON object. {_SHAPE}")
    for key in _TEXTS:
        if key not in fields:
            raise AgentError(f"{place}: `{key}` is missing. {_SHAPE}")
        if not isinstance(fields[key], str):
            raise AgentError(f'{place}: `{key}` must be text, in quotes. Write "" for none.')
    return Entry(place, fields, Exchange(*(fields[key] for key in _TEXTS)))


def _score(entry: Entry) -> float:
    if "score" not in entry.fields:
        raise AgentError(f"{entry.place}: `score` is missing. Give each turn one from 1 to 5.")
    score = entry.fields["score"]
    if type(score) not in (int, float) or not WORST <= score <= BEST:
        shown = json.dumps(score)[:40]
        raise AgentError(f"{entry.place}: `score` is {shown}. It must be a number from 1 to 5.")
    return float(score)


def _values(path: Path) -> Iterator[tuple[str, Any]]:
    source = sys.stdin.fileno() if str(path) == "-" else path
    try:
        with open(source, encoding="utf-8-sig", closefd=source is path) as file:
            yield from _parsed(file, str(path))
    except OSError as error:
        raise AgentError(f"Cannot read {path}: {error.strerror}.") from error
    except UnicodeError as error:
        raise AgentError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error


def _parsed(file: Iterable[str], name: str) -> Iterator[tuple[str, Any]]:
    numbered = enumerate(file, start=1)
    for count, (number, line) in enumerate(each for each in numbered if each[1].strip()):
        if count == 0 and _opens_a_document(line):
            line = "".join(itertools.chain([line], (rest for _, rest in numbered)))
        value = _decoded(line, name, number)
        if count == 0 and isinstance(value, list):
            yield from ((f"{name}, item {at}", item) for at, item in enumerate(value, start=1))
        else:
            yield f"{name}, line {number}", value


def _opens_a_document(line: str) -> bool:
    """Whether the line starts indented JSON, which is one value on many lines."""
    return line.rstrip().endswith(("{", "[")) or (line.startswith("[") and line.rstrip()[-1] == ",")


def _decoded(text: str, name: str, first_line: int) -> Any:
    try:
        return json.loads(text.rstrip())
    except (ValueError, RecursionError) as error:
        line = first_line + getattr(error, "lineno", 1) - 1
        raise AgentError(f"{name}, line {line}: this is not valid JSON. {_SHAPE}") from error
