"""All that we believe about one person."""

from __future__ import annotations

from msgspec import Struct, field
from msgspec.structs import replace

from user_models.evidence import Evidence, Wish
from user_models.expertise import Detail, Expertise, Skill
from user_models.pace import Pace


class Profile(Struct, frozen=True, omit_defaults=True):
    """Stored as JSON, so a new field needs a default and an old one keeps its name."""

    expertise: dict[str, Expertise] = field(default_factory=dict)  # by domain title
    pace: Pace = Pace()
    asked_detail: Detail | None = None  # a request wins over what we infer
    site_detail: Detail | None = None  # set where the site has switched adaptation off

    def skill(self, domain: str, step: str | None, now: float) -> Skill:
        return self.expertise.get(domain, Expertise()).skill(step, now)

    def detail(self, domain: str, step: str | None, now: float) -> Detail:
        return self.asked_detail or self.site_detail or self.skill(domain, step, now).detail

    def after(self, evidence: Evidence, now: float) -> Profile:
        expertise = dict(self.expertise)
        for seen in evidence.observations:
            before = expertise.get(evidence.domain, Expertise())
            expertise[evidence.domain] = before.after(seen, now)
        asked_detail = self.asked_detail
        if Wish.MORE_DETAIL in evidence.wishes:
            asked_detail = Detail.COACH
        elif Wish.LESS_DETAIL in evidence.wishes:
            asked_detail = Detail.BRIEF
        return replace(
            self, expertise=expertise, pace=self.pace.after(evidence), asked_detail=asked_detail
        )
