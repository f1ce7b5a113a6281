"""A checklist, once read: the same value whatever kind of file it came from."""

from msgspec import Struct

from domains.checklist.step import Step


class Checklist(Struct, frozen=True, omit_defaults=True):
    """Stored with every run, so a new field needs a default and an old one keeps its name."""

    title: str
    steps: tuple[Step, ...]  # in order, with sections flattened and `for_each` expanded
    left_out: tuple[str, ...] = ()  # what a voice cannot collect: "site photo (a photo)"
    assets: tuple[str, ...] = ()
    every: str = ""
    valid_for_s: int | None = None
    emergency_phrases: tuple[str, ...] = ()
    ask_action: bool = True
    id: str = ""  # the author's, if any: the title is only words
    asset_ids: tuple[tuple[str, str], ...] = ()  # name and id, for those that have one
