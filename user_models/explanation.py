"""A profile in plain words, for the person whom it is about."""

from collections.abc import Iterator

from user_models.expertise import Expertise, Skill
from user_models.pace import USUAL_WPM, Pace
from user_models.profile import Profile


def explain(profile: Profile, now: float) -> Iterator[str]:
    """Each belief, with its evidence, a line at a time."""
    yield from _pace(profile.pace)
    if profile.asked_detail:
        yield f"Detail: {profile.asked_detail.value} at every step, because they asked for it."
    for title, expertise in profile.expertise.items():
        yield f"\n{title}"
        yield from _expertise(expertise, now)


def _pace(pace: Pace) -> Iterator[str]:
    why = "the usual rate" if pace.wpm == USUAL_WPM else "as they asked"
    yield f"Speech: {pace.wpm} words a minute, {why}."
    if pace.volume != Pace().volume:
        yield f"Volume: {pace.volume:.0%}, as they asked."
    delay = pace.usual_delay_s
    why = "no timed answers yet" if delay is None else f"they usually answer in {delay:.0f} s"
    yield f"Wait before asking again: {pace.wait_s:.0f} s ({why})."


def _expertise(expertise: Expertise, now: float) -> Iterator[str]:
    for step in expertise.skills:
        skill = expertise.skill(step, now)
        yield f"  {step}: {_belief(skill)}. {_evidence(skill)}"
    yield f"  any other step: {_belief(expertise.skill(None, now))}, going by the steps above."


def _belief(skill: Skill) -> str:
    return f"{skill.detail.value}, {skill.known:.0%} likely to know it"


def _evidence(skill: Skill) -> str:
    facts = [f"answered unaided {_times(skill.unaided)}"] if skill.unaided else []
    if skill.helped:
        facts.append(f"asked for help {_times(skill.helped)}")
    if skill.term:
        facts.append(f'called it "{skill.term}"')
    return f"They {', '.join(facts)}." if facts else "They have not yet answered it unaided."


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")
