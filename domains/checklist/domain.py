"""A checklist as something to talk about."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator

import msgspec

from domains.checklist.answers.reader import Reader
from domains.checklist.model import Checklist
from domains.checklist.step import Step
from domains.meaning import Focus, Meaning
from domains.values import Values

_LEFT_OUT_NAMED = 3  # more would be a list to sit through before every run


class ChecklistDomain:
    """The `Domain` of one checklist. Indexed once, so that a turn's cost ignores its length."""

    def __init__(self, checklist: Checklist, version: str | None = None) -> None:
        """`version`: the one that a stored checklist was filed under."""
        self.checklist = checklist
        self.title = checklist.title
        self.version = version or hashlib.sha256(msgspec.json.encode(checklist)).hexdigest()[:12]
        self.assets, self.valid_for_s = checklist.assets, checklist.valid_for_s
        self.notices = _notices(checklist.left_out)
        self.emergency_phrases = checklist.emergency_phrases
        self.asks_action = checklist.ask_action
        self.is_personal = not (checklist.ask_action or checklist.assets)
        self._positions = {step.id: position for position, step in enumerate(checklist.steps)}
        self._dependents = _dependents(checklist.steps)
        self._reader = Reader(checklist.steps)

    def grasp(self, text: str, state: object = None) -> None:
        """A checklist is asked for only by its name, or by an asset's."""

    def step(self, step_id: str) -> Step:
        return self.checklist.steps[self._positions[step_id]]

    def steps(self, values: Values | None = None, start: str | None = None) -> Iterator[Step]:
        steps = self.checklist.steps
        first = 0 if start is None else self._positions[start]
        onwards = (steps[at] for at in range(first, len(steps)))
        return (step for step in onwards if values is None or step.applies(values))

    def dependents(self, step_id: str) -> tuple[Step, ...]:
        return self._dependents.get(step_id, ())

    def find_steps(self, words: str, focus: Focus) -> tuple[str, ...]:
        return self._reader.find_steps(words, focus)

    def understand(self, text: str, focus: Focus) -> Meaning:
        return self._reader.understand(text, focus)


def _dependents(steps: tuple[Step, ...]) -> dict[str, tuple[Step, ...]]:
    dependents = defaultdict(list)
    for step in steps:
        for looked_at in set(step.when.steps()) if step.when else ():
            dependents[looked_at].append(step)
    return {step_id: tuple(found) for step_id, found in dependents.items()}


def _notices(left_out: tuple[str, ...]) -> tuple[str, ...]:
    if not left_out:
        return ()
    names = list(left_out)
    if len(names) > _LEFT_OUT_NAMED + 1:
        names[_LEFT_OUT_NAMED:] = [f"{len(names) - _LEFT_OUT_NAMED} other items"]
    listing = f"{', '.join(names[:-1])} and {names[-1]}" if len(names) > 1 else names[0]
    return (f"I can't take everything by voice, so I'll leave out {listing}.",)
