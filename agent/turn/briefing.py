"""Looks up what a turn needs to know of the plant. An ordinary turn needs nothing."""

from collections import defaultdict
from datetime import datetime, timedelta

from msgspec.structs import replace

from agent.site.clock import site_calendar
from agent.site.current import Site
from agent.store.due import Span, due_table
from agent.store.findings import open_findings
from agent.store.people import Person, names
from agent.store.rounds import lapsed_rounds, lost_round, open_rounds
from domains.checklist.domain import ChecklistDomain
from domains.domain import Domain
from policies.plant import Schedule
from policies.turn import Situation

_LONGEST_PERIOD = timedelta(days=31)


def briefed(site: Site, person: Person, situation: Situation, channel: str | None) -> Situation:
    database, now, run = site.database, situation.utterance.at, situation.run
    matters = (situation.meaning.matter, situation.dialog.matter)
    kinds = {matter.kind for matter in matters if matter}
    with_assets = bool(situation.domain and situation.domain.assets)
    choosing = with_assets and run is not None and (situation.opening or run.asset is None)
    plant = situation.plant
    if situation.unidentified or "take_over" in kinds:
        plant = replace(plant, people=names(database))
    if choosing or kinds & {"take_over", "next_asset"}:
        plant = replace(plant, rounds=open_rounds(database, person, now))
    if situation.opening and person.id:
        lapsed = lapsed_rounds(database, person, now)
        plant = replace(plant, lapsed=lapsed, lost=lost_round(database, person))
    if run and (situation.opening or _may_meet_a_finding(situation)):
        plant = replace(
            plant, findings=open_findings(database, run, None if person.is_guest else person.id)
        )
        run = replace(run, with_findings=tuple(each.step for each in plant.findings))
    between = choosing or (with_assets and run is not None and run.status == "complete")
    asks_left = kinds & {"next_asset", "assets_left"} or (between and situation.meaning.requests)
    if "due" in kinds or (run and asks_left):
        at_hand = latest(site, situation.domain, channel) if situation.domain else None
        plant = replace(plant, schedules=_schedules(site, now, at_hand, everything="due" in kinds))
    if kinds and run and person.run and person.run.title == run.title:
        plant = replace(plant, last_asset=person.run.asset)
    return situation if plant is situation.plant else replace(situation, plant=plant, run=run)


def latest(site: Site, domain: Domain, channel: str | None) -> Domain:
    """The version of a checklist that a new run of it gets."""
    opened_on = site.catalog.task(channel) if channel else None
    if isinstance(opened_on, ChecklistDomain) and opened_on.title == domain.title:
        return opened_on
    return next(
        (each for each in site.catalog.menu().values() if each.title == domain.title), domain
    )


def _may_meet_a_finding(situation: Situation) -> bool:
    """There was one on the step when the run opened, or someone may have just opened one."""
    run, domain, meaning = situation.run, situation.domain, situation.meaning
    assert run is not None and domain is not None
    answers = (*meaning.answers, *(pending.answer for pending in situation.dialog.pending))
    off_scale = any(matter and matter.steps for matter in (meaning.matter, situation.dialog.matter))
    return off_scale or any(
        answer.step in run.with_findings or not domain.step(answer.step).is_normal(answer.value)
        for answer in answers
    )


def _schedules(
    site: Site, now: datetime, at_hand: Domain | None, everything: bool
) -> tuple[Schedule, ...]:
    """Assets that are on no schedule count as done for the rest of the day."""
    current = site.catalog.own_checklists() if everything else []
    current += [at_hand.checklist] if isinstance(at_hand, ChecklistDomain) else []
    if not everything:
        current = [replace(each, every=each.every or "day") for each in current]
    calendar = site_calendar()
    today = calendar.day_of(now)
    span = Span(today - _LONGEST_PERIOD if everything else today, today, now)
    by_title = defaultdict(list)
    for line in due_table(site.database, calendar, span, current):
        by_title[line.checklist].append(line)
    schedules = []
    for title, lines in by_title.items():
        if present := [line for line in lines if line.end > now]:
            due = tuple(line.asset for line in present if line.state == "due")
            before = (line for line in lines if line.end == present[0].start)
            missed = tuple(line.asset for line in before if line.state == "missed")
            schedules.append(
                Schedule(title, present[0].every, due, len(present) - len(due), missed)
            )
    return tuple(schedules)
