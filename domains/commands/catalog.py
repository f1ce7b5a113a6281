"""The commands of `catalog.yml`, which is the only place that lists them."""

from enum import Enum, EnumMeta
from typing import TYPE_CHECKING, Literal

import msgspec
from msgspec import Struct

from domains.language.lexicon import read_beside

Trait = Literal[
    "needs_run",  # it means something only in a run of a checklist
    "needs_consent",  # it cannot be undone, so the agent always asks first
    "weighty",  # it changes the record or ends the talk, so a guess at it needs a yes
    "takes_reason",  # the words that follow it say why
    "is_kept",  # it adds words to the record, so it is carried out even beside a goodbye
    "never_corrects",  # a step that it names keeps its reading
    "courtesy",  # it can come with anything, and leaves the meaning of that as it is
    "keeps_question",  # after it, whatever the agent had asked still stands
    "before_service",  # it is ours, even if a service would take the same words
    "seeks_help",  # it shows that they do not know the step
    "seeks_explanation",  # where there is no step, it gets an account of what to say
    "may_name_task",  # said of something that is no step, it may be about another task
    "missed_it",  # it shows that they did not catch the last turn
    "needs_time",  # it shows that they want less at a time
    "in_passing",  # said beside a matter of the plant, it is not acted on
    "learnable",  # straight after a miss, it may be what the missed words meant
]


class _Entry(Struct, frozen=True, forbid_unknown_fields=True):
    constant: str = ""
    traits: frozenset[Trait] = frozenset()
    setting: tuple[str, str] | None = None
    certain: str = ""
    unless_answer: str = ""
    doubtful: str = ""


_ENTRIES = msgspec.convert(read_beside(__file__), dict[str, _Entry])

if TYPE_CHECKING:

    class _FromTheCatalog(EnumMeta):
        """Tells mypy the type of the members, which it cannot read from the catalog."""

        def __getattr__(cls, name: str) -> "Command": ...
else:
    _FromTheCatalog = EnumMeta


class Command(str, Enum, metaclass=_FromTheCatalog):
    """What a person can ask of the agent: `Command.REPEAT` is the catalog's `repeat`."""

    _ignore_ = "key entry"
    for key, entry in _ENTRIES.items():
        vars()[entry.constant or key.upper()] = key

    def has(self, trait: Trait) -> bool:
        return trait in _ENTRIES[self.value].traits

    @property
    def setting(self) -> tuple[str, str] | None:
        """What it changes about how the agent speaks, and which way: ("rate", "less")."""
        return _ENTRIES[self.value].setting


def having(trait: Trait) -> tuple[Command, ...]:
    return tuple(command for command in Command if command.has(trait))


def wordings(section: str) -> dict[str, str]:
    """The templates of each command that has some in this section, such as "certain"."""
    found = {key: getattr(entry, section, "") for key, entry in _ENTRIES.items()}
    return {key: source for key, source in found.items() if source}
