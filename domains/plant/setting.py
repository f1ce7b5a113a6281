"""An utterance, with all that is needed to tell whether it is about the plant."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct

from domains.checklist.step import Step
from domains.domain import Domain
from domains.language.doc import Doc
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
    doc: Doc
    domain: Domain | None
    focus: Focus
    standing: Standing
    plainly: Callable[[Doc], Meaning]  # what some words mean as answers and commands

    @property
    def text(self) -> str:
        return self.doc.text.strip()

    @property
    def step(self) -> Step | None:
        return self.domain.step(self.focus.step) if self.domain and self.focus.step else None

    @property
    def fleet(self) -> Fleet | None:
        domain = self.domain
        return fleet_of(domain.assets, domain.title) if domain and domain.assets else None
