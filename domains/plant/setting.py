"""An utterance, with all that is needed to tell whether it is about the plant."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct

from domains.checklist.step import Step
from domains.commands.words import Utterance
from domains.domain import Domain
from domains.meaning import Focus, Meaning
from domains.plant.fleet import Fleet, fleet_of
from domains.values import Value


class Standing(Struct, frozen=True):
    """What the dialog knows beyond its `Focus`."""

    asked: Literal["asset", "action", "nothing"] = "nothing"
    asset: str | None = None  # the run's
    begun: bool = False
    refused: tuple[Value, str] | None = None  # just now, as impossible; with the words heard


class Setting(Struct, frozen=True):
    utterance: Utterance
    domain: Domain | None
    focus: Focus
    standing: Standing
    plainly: Callable[[str], Meaning]  # what some words mean as answers and commands

    @property
    def text(self) -> str:
        return self.utterance.text.strip()

    @property
    def step(self) -> Step | None:
        return self.domain.step(self.focus.step) if self.domain and self.focus.step else None

    @property
    def fleet(self) -> Fleet | None:
        domain = self.domain
        return fleet_of(domain.assets, domain.title) if domain and domain.assets else None
