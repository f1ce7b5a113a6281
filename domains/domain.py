"""The interface between the dialog and whatever it is about."""

from collections.abc import Iterator
from typing import Protocol

from domains.checklist.step import Step
from domains.meaning import Focus, Meaning
from domains.values import Values


class Domain(Protocol):
    """Something to talk about. It keeps no state: a run's values are passed in."""

    @property
    def title(self) -> str:
        """What people call it. Runs and expertise are filed under it."""

    @property
    def version(self) -> str:
        """Changes whenever its content does."""

    @property
    def assets(self) -> tuple[str, ...]:
        """The machines that share it, each with runs of its own. Empty if there is just one."""

    @property
    def valid_for_s(self) -> int | None:
        """How long a run may stay open."""

    @property
    def notices(self) -> tuple[str, ...]:
        """Sentences to say when a run starts."""

    @property
    def emergency_phrases(self) -> tuple[str, ...]:
        """Words that interrupt a run with the site's emergency message."""

    @property
    def asks_action(self) -> bool:
        """Whether "What have you done about it?" follows a step's `if_abnormal`."""

    def step(self, step_id: str) -> Step:
        """The step with this id."""

    def steps(self, values: Values | None = None, start: str | None = None) -> Iterator[Step]:
        """In order, from `start` or the first. Given values, only those that apply."""

    def dependents(self, step_id: str) -> tuple[Step, ...]:
        """The steps whose `when` looks at this one."""

    def find_steps(self, words: str, focus: Focus) -> tuple[str, ...]:
        """The ids of the steps that these words name; several if they are ambiguous."""

    def understand(self, text: str, focus: Focus) -> Meaning:
        """The answers in an utterance. Commands are not its concern. It has no side effects."""
