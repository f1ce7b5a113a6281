"""The second half of a turn: decide, commit, and only then hand over the reply."""

from msgspec.structs import replace

from agent.outcome import Response
from agent.site.catalog import TaskService
from agent.site.current import Site
from agent.site.emergency import site_emergency
from agent.store.commit import commit
from agent.store.people import GUEST, Person, load_person
from agent.turn.briefing import briefed
from agent.turn.consulting import new_errand, with_move
from agent.turn.phrases import phrasebook
from agent.turn.situating import opening, situation_of, turned
from agent.turn.understanding import Understood
from domains.meaning import Meaning
from policies.decide import decide
from policies.state import Deferred, Dialog
from policies.turn import Credit, Decision, Effect, Label, SignIn, Situation, TurnTo, Verdict
from user_models.evidence import Evidence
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
    if understood.unidentified:
        person, situation = _anonymous(site, person, understood, profile)
    else:
        situation = _as_understood(site, person, understood, nuf, profile)
    person, situation, decision = _decided(site, person, situation, understood.channel)
    decision.dialog.channel = understood.channel
    commit(site.database, person, message_id, situation, decision)
    return Response(decision.reply, person.name)


def _as_understood(
    site: Site, person: Person, understood: Understood, nuf: Nuf | None, profile: Profile | None
) -> Situation:
    task = site.catalog.task(understood.starts) if understood.starts else None
    service = task if isinstance(task, TaskService) else None
    if understood.first or (task and not service):
        version = None if service else understood.starts
        situation = opening(site, person, understood.utterance, version)
    else:
        situation = situation_of(site, person, understood.utterance, person.run)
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
    return with_move(site, situation)


def _anonymous(
    site: Site, person: Person, understood: Understood, profile: Profile | None
) -> tuple[Person, Situation]:
    """The turn is the guest's, so nothing of it is put down to whoever spoke last."""
    guest = person if person.is_guest else load_person(site.database, GUEST)
    dialog = guest.dialog if understood.answers_who else Dialog(turns=guest.dialog.turns)
    wanted = Deferred(
        understood.starts or dialog.deferred.task,
        understood.meaning.matter or dialog.deferred.matter,
    )
    return guest, Situation(
        understood.utterance,
        understood.meaning,
        replace(dialog, deferred=wanted),
        replace(guest.profile, site_detail=(profile or person.profile).site_detail),
        unidentified=True,
    )


def _decided(
    site: Site, person: Person, situation: Situation, channel: str | None
) -> tuple[Person, Situation, Decision]:
    """A decision may turn to another person or another run, and the turn is then theirs."""
    kept: list[Effect] = []
    while True:
        situation = briefed(site, person, situation, channel)
        decision = decide(situation, phrasebook())
        turning = next((e for e in decision.effects if isinstance(e, SignIn | TurnTo)), None)
        if turning is None:
            return person, situation, replace(decision, effects=(*kept, *decision.effects))
        if isinstance(turning, SignIn):
            person, situation = _sign_in(site, turning.name, person, situation)
        else:
            kept += [e for e in decision.effects if isinstance(e, Verdict | Label | Credit)]
            situation = turned(site, person, situation, turning, channel)


def _sign_in(site: Site, name: str, former: Person, left: Situation) -> tuple[Person, Situation]:
    """A guest who gives their name keeps the run that they were in the middle of."""
    person, run = load_person(site.database, name), left.run
    profile = replace(person.profile, site_detail=left.profile.site_detail)
    if left.unidentified:
        wanted = left.dialog.deferred
        first = Understood(
            left.utterance, Meaning(matter=wanted.matter), Evidence(), True, starts=wanted.task
        )
        return person, _as_understood(site, person, first, None, profile)
    under_way = run and run.status == "open" and not left.opening
    inherited = run if run and under_way and (former.is_guest or not run.has_begun) else None
    asset = inherited.asset if inherited else None
    version = run.version if run and run.status == "open" else None
    situation = opening(site, person, left.utterance, version, asset, inherited)
    meaning = Meaning(matter=left.meaning.matter)
    dialog = Dialog(turns=person.dialog.turns)
    return person, replace(situation, meaning=meaning, dialog=dialog, profile=profile, meeting=True)
