"""Whether a person knows each step, by Bayesian knowledge tracing with a pooled prior."""

from __future__ import annotations

from enum import Enum

from msgspec import Struct, field
from msgspec.structs import replace

from user_models.evidence import Observation, Sign

UNDECIDED = 0.5
_HALF_LIFE_S = 60 * 24 * 3600  # a fortnight off costs little; half a year costs nearly all

# How likely each sign is from someone who knows the step, and from someone who does not.
_LIKELIHOODS = {
    Sign.UNAIDED: (0.90, 0.15),
    Sign.AHEAD: (0.30, 0.04),
    Sign.COACHED: (0.50, 0.50),  # anyone can follow instructions
    Sign.ASKED: (0.02, 0.60),
    Sign.IMPOSSIBLE: (0.04, 0.10),
}
_LEARNING = 0.3  # the chance that doing a step once teaches it
_CEILING = 0.97  # certainty would leave no room for "where is it?" to count
_POOL_MEMORY = 0.9  # each step seen fades the earlier ones, so that the pool follows a learner


class Detail(str, Enum):
    """How much a prompt says."""

    COACH = "coach"
    PLAIN = "plain"
    BRIEF = "brief"

    def given(self, known: float) -> Detail:
        """The level for this belief. Leaving a level takes more than staying, so it cannot flap."""
        if known < (0.45 if self is Detail.COACH else 0.4):
            return Detail.COACH
        return Detail.BRIEF if known >= (0.65 if self is Detail.BRIEF else 0.78) else Detail.PLAIN


class Skill(Struct, frozen=True, omit_defaults=True):
    """One person at one step."""

    known: float  # the probability, as of `seen_at`
    seen_at: float  # seconds since the epoch
    detail: Detail
    unaided: int = 0
    helped: int = 0
    term: str = ""

    def at(self, now: float) -> Skill:
        known = _faded(self.known, now - self.seen_at)
        return replace(self, known=known, seen_at=now, detail=self.detail.given(known))

    def after(self, seen: Observation) -> Skill:
        if_known, if_not = _LIKELIHOODS[seen.sign]
        known = self.known * if_known / (self.known * if_known + (1 - self.known) * if_not)
        if seen.sign in (Sign.UNAIDED, Sign.AHEAD, Sign.COACHED):
            known += (1 - known) * _LEARNING
        known = round(min(known, _CEILING), 3)
        return replace(
            self,
            known=known,
            detail=self.detail.given(known),
            unaided=self.unaided + (seen.sign in (Sign.UNAIDED, Sign.AHEAD)),
            helped=self.helped + (seen.sign is Sign.ASKED),
            term=seen.term or self.term,
        )


class Expertise(Struct, frozen=True, omit_defaults=True):
    """One person in one domain. The pool is a Beta belief that they know a step not yet seen."""

    skills: dict[str, Skill] = field(default_factory=dict)
    pool_for: float = 0.0
    pool_against: float = 0.0
    pool_detail: Detail = Detail.PLAIN
    seen_at: float = 0.0

    def skill(self, step: str | None, now: float) -> Skill:
        """What we believe now, about a step or (None) about any that they have not done."""
        known = (1 + self.pool_for) / (2 + self.pool_for + self.pool_against)
        pooled = Skill(known, self.seen_at, self.pool_detail)
        return self.skills.get(step or "", pooled).at(now)

    def after(self, seen: Observation, now: float) -> Expertise:
        skills = {**self.skills, seen.step: self.skill(seen.step, now).after(seen)}
        if seen.sign not in (Sign.UNAIDED, Sign.AHEAD, Sign.ASKED):
            return replace(self, skills=skills)
        kept = _POOL_MEMORY * _retained(now - self.seen_at)
        pooled = replace(
            self,
            skills=skills,
            pool_for=self.pool_for * kept + (seen.sign is not Sign.ASKED),
            pool_against=self.pool_against * kept + (seen.sign is Sign.ASKED),
            pool_detail=self.skill(None, now).detail,
            seen_at=now,
        )
        return replace(pooled, pool_detail=pooled.skill(None, now).detail)


def _retained(elapsed_s: float) -> float:
    return float(0.5 ** (max(elapsed_s, 0) / _HALF_LIFE_S))


def _faded(known: float, elapsed_s: float) -> float:
    """Time away takes knowledge back towards doubt. It teaches nobody anything."""
    return min(known, UNDECIDED + (known - UNDECIDED) * _retained(elapsed_s))
