"""YAML text as lists, dicts and text, within the limits.

It is built from the parser's events, because a loader turns `off` into False, and recurses
without end on a deep file.
"""

import re
from typing import Any

import yaml
from msgspec import Struct

from domains.checklist.files.diagnostics import Diagnostics, FaultError, shown
from domains.checklist.files.outline import Written
from domains.checklist.files.size_limits import (
    MAX_BYTES,
    MAX_DEPTH,
    MAX_STEPS,
    TOO_DEEP,
    TOO_LARGE,
    TOO_MANY_STEPS,
)

_NULLS = {"", "~", "null", "Null", "NULL"}
_MERGE = "<<"
_NUMBER_SIGN = re.compile(r" #\d")  # to YAML, "pump #2" is "pump" and a comment


class Tree(Struct, frozen=True):
    root: Written
    templates: frozenset[str]  # the top-level keys under which an anchor is defined


def parse(text: str, diagnostics: Diagnostics) -> Tree:
    """The file's one document. Raises FaultError where it cannot go on."""
    try:
        return _Builder(text, diagnostics).tree()
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or str(error).splitlines()[0]
        diagnostics.fault(
            f"line {mark.line + 1}" if mark else "",
            f"this is not valid YAML ({problem}). Indent with spaces, close every bracket and "
            "quote, and put quotes around text that holds a colon or starts with a symbol.",
        )
        diagnostics.raise_faults()
        raise


class _Builder:
    def __init__(self, text: str, diagnostics: Diagnostics) -> None:
        self._events = yaml.parse(text, yaml.CBaseLoader)
        self._lines = text.split("\n")
        self._diagnostics = diagnostics
        self._anchors: dict[str, tuple[Written, int, int]] = {}  # with its size and height
        self._templates: set[str] = set()
        self._top_key = ""
        self._size = 0
        self._deepest = 0

    def tree(self) -> Tree:
        documents = [
            self._node(next(self._events), 0)
            for event in self._events
            if isinstance(event, yaml.DocumentStartEvent)
        ]
        documents = [document for document in documents if document is not None]
        if len(documents) > 1:
            raise FaultError("it holds several YAML documents. Give each checklist its own file.")
        return Tree(documents[0] if documents else None, frozenset(self._templates))

    def _node(self, event: Any, depth: int) -> Written:
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event, depth)
        size_before, deepest_before, self._deepest = self._size, self._deepest, 0
        self._grow(1, depth)
        node: Written
        if isinstance(event, yaml.SequenceStartEvent):
            node = self._list(depth)
        elif isinstance(event, yaml.MappingStartEvent):
            node = self._mapping(depth)
        else:
            node = self._scalar(event, depth)
        if event.anchor:
            self._anchors[event.anchor] = node, self._size - size_before, self._deepest - depth
            self._templates.add(self._top_key)
        self._deepest = max(self._deepest, deepest_before)
        return node

    def _alias(self, event: Any, depth: int) -> Written:
        if event.anchor not in self._anchors:
            raise FaultError(
                f"*{event.anchor} on {_line(event)} names no finished anchor. "
                f"Define &{event.anchor} above it, or put the text in quotes."
            )
        node, size, height = self._anchors[event.anchor]
        self._grow(size, depth + height)
        return node

    def _scalar(self, event: Any, depth: int) -> str | None:
        value: str = event.value
        self._grow(len(value), depth)
        if event.style:
            return value
        if getattr(event, "tag", None) and not value:
            self._diagnostics.fault(_line(event), "YAML takes ! for a tag. Put the text in quotes.")
        end = event.end_mark
        line = self._lines[end.line] if end.line < len(self._lines) else ""
        if value and _NUMBER_SIGN.match(line, end.column):
            self._diagnostics.fault(
                _line(event),
                f'YAML drops everything from the # after "{shown(value)}". '
                "Put the text in quotes, or a space after the # of a comment.",
            )
        return None if value in _NULLS else value

    def _list(self, depth: int) -> list[Written]:
        items = []
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            items.append(self._node(event, depth + 1))
            if len(items) > MAX_STEPS:
                raise FaultError(f"by the list at {_line(event)}, {TOO_MANY_STEPS}")
        return items

    def _mapping(self, depth: int) -> dict[str, Written]:
        pairs: dict[str, Written] = {}
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            key = shown(node) if not isinstance(node := self._node(event, depth + 1), str) else node
            if depth == 0:
                self._top_key = key
            if key in pairs:
                self._diagnostics.fault(
                    _line(event),
                    f'the key "{shown(key)}" is given twice. '
                    "Remove one, or start a new step with a dash.",
                )
            pairs[key] = self._node(next(self._events), depth + 1)
        return _merged(pairs)

    def _grow(self, size: int, depth: int) -> None:
        self._size += size
        self._deepest = max(self._deepest, depth)
        if self._size > MAX_BYTES:
            raise FaultError(f"once its aliases are expanded, {TOO_LARGE}")
        if depth > MAX_DEPTH:
            raise FaultError(TOO_DEEP)


def _merged(pairs: dict[str, Written]) -> dict[str, Written]:
    """Applies `<<: *template`. A mapping's own keys win, then those of the first template."""
    if _MERGE not in pairs:
        return pairs
    sources = pairs.pop(_MERGE)
    for source in sources if isinstance(sources, list) else [sources]:
        if not isinstance(source, dict):
            raise FaultError(f"<< is given {shown(source)}. Give it an alias of a set of keys.")
        for key, value in source.items():
            pairs.setdefault(key, value)
    return pairs


def _line(event: Any) -> str:
    return f"line {event.start_mark.line + 1}"
