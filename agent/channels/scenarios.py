"""`heedful test`: conversations written in YAML, run through the real agent."""

from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any

import msgspec
import yaml
from msgspec import Meta, Struct, field

from agent.channels.conversation import Conversation
from agent.errors import AgentError
from agent.outcome import Response
from domains.values import Value
from policies.state import Act
from policies.turn import Reply
from user_models.skill import Detail

_LARGEST_FILE = 5_000_000  # bytes
_NOTHING = ("", "~", "null")
_Expected = str | list[str]  # every scalar is read as text, so that `say: no` says "no"


class Turn(Struct, forbid_unknown_fields=True):
    """What the person says, then whatever should be true of the reply."""

    say: str
    confidence: float | None = None
    delay: float | None = None
    at: Annotated[datetime, Meta(tz=True)] | None = None
    may_confirm: bool = False  # they say yes to each value that is put up for a yes
    values: dict[str, _Expected] | None = None  # these steps; `{}` means that nothing is stored
    all_values: dict[str, _Expected] | None = None  # these steps and no others
    step: str | None = None
    act: Act | None = None
    pending: _Expected | None = None
    detail: Detail | None = None
    says: _Expected = field(default_factory=list)
    never_says: _Expected = field(default_factory=list)


class Scenario(Struct, forbid_unknown_fields=True):
    test: str
    turns: Annotated[list[Turn], Meta(min_length=1)]


def read_scenarios(path: Path) -> list[Scenario]:
    try:
        if path.stat().st_size > _LARGEST_FILE:
            raise AgentError(f"{path} is over the limit of 5 MB.")
        content = yaml.load(path.read_bytes(), yaml.BaseLoader)
        kind: Any = Annotated[list[Scenario], Meta(min_length=1)]
        scenarios: list[Scenario] = msgspec.convert(content, kind, strict=False)
    except OSError as error:
        raise AgentError(f"Cannot read {path}: {error.strerror}.") from error
    except (yaml.YAMLError, RecursionError, msgspec.ValidationError) as error:
        cause = " ".join(str(error).split())
        raise AgentError(
            f"{path} must be a list of entries with `test` and `turns`. {cause}"
        ) from error
    return scenarios


def play(scenario: Scenario, conversation: Conversation) -> str | None:
    """Runs a scenario. Returns its transcript up to the first wrong turn, or None if it passed."""
    lines = [f"agent: {conversation.open().text}"]
    for turn in scenario.turns:
        outcome = conversation.say(
            turn.say, confidence=turn.confidence, delay=turn.delay, at=turn.at
        )
        lines += [f"you:   {turn.say}", f"agent: {outcome.text}"]
        while turn.may_confirm and isinstance(outcome, Response) and outcome.reply.act == "confirm":
            outcome = conversation.say("yes", at=turn.at)
            lines += ["you:   yes", f"agent: {outcome.text}"]
        faults = (
            [*faults_of(turn, outcome.reply)] if isinstance(outcome, Response) else ["it failed"]
        )
        if faults:
            return "\n".join([*lines, *(f"       ^ {fault}" for fault in faults)])
    return None


def faults_of(turn: Turn, reply: Reply) -> Iterator[str]:
    values = (turn.values or {}) | (turn.all_values or {})
    if turn.all_values is not None or turn.values == {}:
        values = dict.fromkeys(reply.values, "null") | values
    checks: list[tuple[str, _Expected | None, Value | None]] = [
        *((step, expected, reply.values.get(step)) for step, expected in values.items()),
        ("step", turn.step, reply.step),
        ("act", turn.act, reply.act),
        ("pending", turn.pending, reply.pending),
        ("detail", turn.detail and turn.detail.value, reply.detail.value),
    ]
    for name, expected, actual in checks:
        if expected is not None and not _matches(expected, actual):
            yield f"{name} is {msgspec.json.encode(actual).decode()}, not {expected or 'null'}"
    said = reply.text.casefold()
    yield from (f'"{t}" is not said' for t in _listed(turn.says) if t.casefold() not in said)
    yield from (f'"{t}" is said' for t in _listed(turn.never_says) if t.casefold() in said)


def _matches(expected: _Expected, actual: Value | None) -> bool:
    if isinstance(actual, tuple):
        return set(_listed(expected)) == set(actual)
    if isinstance(expected, list) or actual is None:
        return expected in _NOTHING
    if isinstance(actual, bool):
        return expected.casefold() in (("yes", "true") if actual else ("no", "false"))
    try:
        return actual == (expected if isinstance(actual, str) else float(expected))
    except ValueError:
        return False


def _listed(expected: _Expected) -> list[str]:
    return [expected] if isinstance(expected, str) else expected
