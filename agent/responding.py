"""The second half of a turn: decide, commit, and only then hand over the reply."""

from dataclasses import replace

import msgspec

from agent.catalog import TaskService
from agent.consulting import new_errand, with_move
from agent.emergency import site_emergency
from agent.outcome import Response
from agent.phrases import phrasebook
from agent.portal import spoken_of
from agent.site import Site
from agent.store.commit import commit
from agent.store.people import Person, load_person, others_expertise
from agent.store.runs import open_run, previous_numbers
from agent.understanding import Understood
from domains.meaning import Meaning
from policies.decide import decide
from policies.state import Dialog, Run
from policies.turn import SignIn, Situation, Utterance
from user_models.expertise import difficulties
from user_models.nuf.score import Nuf
from user_models.profile import Profile


def respond(
    site: Site,
    person: Person,
    understood: Understood,
    nuf: Nuf | None,
    profile: Profile | None,
    message_id: str,
) -> Response:
    """Raises ConflictError if `person` has taken another turn since they were loaded.

    `nuf` and `profile` are None where config.yml leaves their components out.
    """
    task = site.catalog.task(understood.starts) if understood.starts else None
    service = task if isinstance(task, TaskService) else None
    if understood.first or (task and not service):
        version = None if service else understood.starts
        situation = _opening(site, person, understood.utterance, version)
    else:
        situation = _situation(site, person, understood.utterance, person.run)
    situation = replace(
        situation,
        meaning=understood.meaning,
        nuf=None if understood.meaning.turning == "overheard" else nuf,
        profile=profile or person.profile,
        meeting=understood.first,
        reaction=None if understood.first else understood.evidence.reaction,
        rivals=understood.rivals,
        wanted=new_errand(service) if service else None,
        alarm=site_emergency().message if understood.meaning.turning == "emergency" else "",
    )
    situation = with_move(site, situation)
    decision = decide(situation, phrasebook())
    for effect in decision.effects:
        if isinstance(effect, SignIn):
            person, situation = _sign_in(site, effect.name, person, situation)
            decision = decide(situation, phrasebook())
            break
    decision.dialog.channel = understood.channel
    commit(site.database, person, message_id, situation, decision)
    return Response(decision.reply, person.name)


def _sign_in(site: Site, name: str, former: Person, left: Situation) -> tuple[Person, Situation]:
    """A guest who gives their name keeps the run that they were in the middle of."""
    person, run = load_person(site.database, name), left.run
    under_way = run and run.status == "open" and not left.opening
    inherited = run if run and under_way and (former.is_guest or not run.has_begun) else None
    version = run.version if run and run.status == "open" else None
    situation = _opening(site, person, left.utterance, version, inherited)
    profile = msgspec.structs.replace(person.profile, site_detail=left.profile.site_detail)
    return person, replace(
        situation, dialog=Dialog(turns=person.dialog.turns), profile=profile, meeting=True
    )


def _opening(
    site: Site, person: Person, utterance: Utterance, version: str | None, spare: Run | None = None
) -> Situation:
    if version is None:
        return replace(_situation(site, person, utterance, None), opening=True)
    title = site.catalog.by_version(version).title
    run = open_run(site.database, person.id, title) or spare or Run(title, version)
    if not run.has_begun:
        run = Run(title, version, run.id)
    run.previous = previous_numbers(site.database, run, site.catalog.by_version(run.version))
    run.difficulty = difficulties(others_expertise(site.database, person, title))
    situation = _situation(site, person, utterance, run)
    return replace(situation, opening=True, outdated=run.version != version)


def _situation(site: Site, person: Person, utterance: Utterance, run: Run | None) -> Situation:
    name = "" if person.is_guest else person.name
    situation = Situation(
        utterance, Meaning(), person.dialog, person.profile, run, site.domain_of(run), name=name
    )
    if run:
        return replace(situation, wordings=site.wordings.current())
    unfinished = open_run(site.database, person.id)
    menu = tuple(map(spoken_of, site.catalog.tasks().values()))
    return replace(
        situation,
        menu=menu,
        unfinished=unfinished.title if unfinished and unfinished.has_begun else "",
    )
