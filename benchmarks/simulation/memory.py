"""What a simulated person knows of each step. It grows with practice and fades with time."""

from random import Random

from msgspec import Struct

from benchmarks.simulation import parameters as p
from domains.checklist.step import Step


class Memory(Struct):
    """Of one step."""

    familiarity: float
    needed_for_where: float
    needed_for_how: float
    taught_jargon: bool = False

    @classmethod
    def at_first(cls, step: Step, traits: p.Traits, source: Random) -> "Memory":
        strange = source.random() < traits.strange_steps
        typical = p.STRANGE_FAMILIARITY if strange else traits.familiarity
        return cls(
            min(max(source.gauss(typical, p.FAMILIARITY_SPREAD), 0), 1),
            source.uniform(*p.FAMILIARITY_NEEDED) if step.where else 0,
            source.uniform(*p.FAMILIARITY_NEEDED) if step.how else 0,
        )

    @property
    def knows_where(self) -> bool:
        return self.familiarity >= self.needed_for_where

    @property
    def knows_how(self) -> bool:
        return self.familiarity >= self.needed_for_how

    @property
    def knows_step(self) -> bool:
        return self.knows_where and self.knows_how

    @property
    def knows_jargon(self) -> bool:
        return self.taught_jargon or self.familiarity >= p.JARGON_FAMILIARITY

    def practise(self, learning: float) -> None:
        self.familiarity += learning * (1 - self.familiarity)

    def fade(self, days: float) -> None:
        self.familiarity *= 0.5 ** (days / p.HALF_LIFE_DAYS)
