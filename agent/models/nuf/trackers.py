"""Finds the exchanges in a tracker that Rasa exported."""

from collections.abc import Iterator, Mapping
from typing import Any

from agent.errors import AgentError

_FRESH_STARTS = ("session_started", "restart")


def exchanges(tracker: Mapping[str, Any], place: str) -> Iterator[dict[str, Any]]:
    """Yields an exchange for each bot turn that got a reply. Messages in a row are one turn."""
    context = ""
    response: list[str] = []
    for event in _events(tracker, place):
        kind, text = event.get("event"), event.get("text") or ""
        if kind in _FRESH_STARTS:
            context, response = "", []
        elif kind == "bot":
            response.append(text)
        elif kind == "user":
            if response:
                said = " ".join(filter(None, response))
                texts = {"context": context, "response": said, "reply": text}
                yield {"dialog": tracker.get("sender_id", place)} | texts | _label(event)
            context, response = text, []


def _events(tracker: Mapping[str, Any], place: str) -> Iterator[dict[str, Any]]:
    if not isinstance(tracker["events"], list):
        raise AgentError(f"{place}: a tracker's `events` must be a list.")
    for number, event in enumerate(tracker["events"], start=1):
        if not isinstance(event, dict) or not isinstance(event.get("text"), str | None):
            raise AgentError(f"{place}: event {number} must be an object, and its `text` text.")
        yield event


def _label(event: Mapping[str, Any]) -> dict[str, Any]:
    metadata = event.get("metadata")
    has_score = isinstance(metadata, dict) and "score" in metadata
    return {"score": event["metadata"]["score"]} if has_score else {}
