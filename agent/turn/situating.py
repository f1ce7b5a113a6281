"""Finds the run that a turn is about, and builds the situation around it."""

from msgspec.structs import replace

from agent.site.current import Site
from agent.store.commit import ConflictError
from agent.store.people import Person, others_expertise
from agent.store.rounds import run_held_by
from agent.store.runs import open_run, open_runs, previous_numbers
from agent.turn.briefing import latest
from agent.turn.portal import spoken_of
from domains.domain import Domain
from domains.meaning import Meaning
from policies.plant import Plant
from policies.state import Awaiting, Run
from policies.turn import Situation, TurnTo, Utterance
from user_models.expertise import difficulties

_STILL_THERE_S = 15 * 60  # someone who was cut off this recently is at the same machine


def situation_of(site: Site, person: Person, utterance: Utterance, run: Run | None) -> Situation:
    name = "" if person.is_guest else person.name
    situation = Situation(
        utterance, Meaning(), person.dialog, person.profile, run, site.domain_of(run), name=name
    )
    if run:
        return replace(situation, wordings=site.wordings.current())
    unfinished = open_run(site.database, person.id, utterance.at)
    menu = tuple(map(spoken_of, site.catalog.tasks().values()))
    return replace(
        situation,
        menu=menu,
        unfinished=unfinished.title if unfinished and unfinished.has_begun else "",
    )


def opening(
    site: Site,
    person: Person,
    utterance: Utterance,
    version: str | None,
    asset: str | None = None,
    spare: Run | None = None,
) -> Situation:
    """Resumes their run of the asset, or else takes `spare`, or else starts one."""
    if version is None:
        return replace(situation_of(site, person, utterance, None), opening=True)
    domain = site.catalog.by_version(version)
    asset = asset or _evident_asset(person, utterance, domain)
    theirs = open_runs(site.database, person.id, domain.title, utterance.at)
    theirs.sort(key=lambda run: person.run is None or run.id != person.run.id)
    begun = (run for run in theirs if run.has_begun and (run.asset == asset or not domain.assets))
    unused = (run for run in theirs if not run.has_begun)
    run = next(begun, None) or (spare if spare and spare.has_begun else next(unused, spare))
    if run is None:
        run = Run(domain.title, version, asset=asset)
    elif not run.has_begun:
        run = Run(domain.title, version, run.id, run.revision, asset)
    return _opened(site, person, utterance, run, version)


def turned(
    site: Site, person: Person, left: Situation, turning: TurnTo, channel: str | None
) -> Situation:
    """Raises ConflictError if the run that they are taking over has just changed hands."""
    if turning.run is None:
        assert left.domain is not None
        domain = latest(site, left.domain, channel)
        version = domain.version if turning.asset in domain.assets else left.domain.version
        situation = opening(site, person, left.utterance, version, turning.asset)
    elif run := run_held_by(site.database, turning.run, turning.holder):
        situation = _opened(site, person, left.utterance, run, run.version)
    else:
        raise ConflictError
    return replace(
        situation,
        meaning=Meaning(matter=turning.then),
        profile=left.profile,
        nuf=left.nuf,
        reaction=left.reaction,
        meeting=left.meeting,
        plant=Plant(left=None if left.opening else left.run, taken_from=turning.holder),
    )


def _opened(site: Site, person: Person, utterance: Utterance, run: Run, version: str) -> Situation:
    run.previous = previous_numbers(site.database, run, site.catalog.by_version(run.version))
    run.difficulty = difficulties(others_expertise(site.database, person, run.title))
    situation = situation_of(site, person, utterance, run)
    return replace(situation, opening=True, outdated=run.version != version)


def _evident_asset(person: Person, utterance: Utterance, domain: Domain) -> str | None:
    if len(domain.assets) == 1:
        return domain.assets[0]
    run, dialog = person.run, person.dialog
    recently = 0 <= utterance.at.timestamp() - dialog.last_heard < _STILL_THERE_S
    cut_off = recently and dialog.awaiting is not Awaiting.OPENING
    if run and cut_off and (run.title, run.status) == (domain.title, "open") and run.has_begun:
        return run.asset
    return None
