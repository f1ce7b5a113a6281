"""A step: one thing that the agent asks for."""

from typing import Literal

from msgspec import Struct

from domains.checklist.conditions import Condition
from domains.values import Range, Value, Values

StepType = Literal["number", "yes_no", "choice", "text"]


class Step(Struct, frozen=True, omit_defaults=True):
    """Stored with every run, so a new field needs a default and an old one keeps its name."""

    id: str
    name: str
    type: StepType = "yes_no"
    jargon: tuple[str, ...] = ()
    section: str = ""
    item: str = ""  # which of a section's `for_each` this is: "pump 2"

    unit: str = ""  # as the author wrote it
    choices: tuple[str, ...] = ()
    multiple: bool = False
    whole: bool = False  # a count: 2.5 is impossible
    possible: Range = Range()
    constraint: Condition | None = None  # like `possible`, for what a range cannot express
    normal: Range | bool | tuple[str, ...] | None = None
    rising: bool = False
    max_change: int | float | None = None

    when: Condition | None = None  # on earlier steps only
    required: bool = False
    critical: bool = False

    ask: str = ""
    where: str = ""
    how: tuple[str, ...] = ()
    why: str = ""
    warning: str = ""
    if_abnormal: str = ""
    if_impossible: str = ""  # the author's words for `constraint`

    @property
    def label(self) -> str:
        """The name that tells it from its twins in a repeated section: "pump 2 pressure"."""
        return f"{self.item} {self.name}".strip()

    def applies(self, values: Values) -> bool:
        return self.when is None or self.when.holds(values)

    def is_possible(self, value: Value, values: Values) -> bool:
        if isinstance(value, int | float) and (
            value not in self.possible or (self.whole and value % 1)
        ):
            return False
        return self.constraint is None or self.constraint.holds({**values, self.id: value})

    def is_normal(self, value: Value) -> bool:
        """With no `normal` given, every value is."""
        if isinstance(self.normal, Range):
            return isinstance(value, int | float) and value in self.normal
        if isinstance(self.normal, tuple):
            chosen = value if isinstance(value, tuple) else (value,)
            return all(choice in self.normal for choice in chosen)
        return self.normal is None or value == self.normal
