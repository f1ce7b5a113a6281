"""The first half of a turn: what was said, given where the person is. It writes no reading."""

import time
from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from agent.errors import AgentError
from agent.site.catalog import Task, TaskService
from agent.site.current import Site
from agent.site.emergency import site_emergency
from agent.store.people import Person, load_person
from agent.turn import headset, portal
from agent.turn.briefing import latest
from domains.domain import Domain
from domains.interpret import interpret
from domains.language.emergencies import is_emergency
from domains.meaning import Command, Focus, Meaning, Request
from policies import sleeping
from policies.continuing import as_continuation, focus_before
from policies.errands.listening import errand_evidence, shared_out
from policies.evidence import evidence_of
from policies.focus import focus_of
from policies.listening import meaning_of
from policies.own_words import with_own_words
from policies.state import Awaiting, Dialog
from policies.turn import Situation, Utterance
from user_models.evidence import Evidence, Reaction

LONGEST_UTTERANCE = 2000  # characters


class Understood(Struct, frozen=True):
    """What the later components need."""

    utterance: Utterance
    meaning: Meaning
    evidence: Evidence
    first: bool  # of a conversation, so there is no turn before it to judge
    channel: str | None = None  # the version of the task that the conversation was opened on
    starts: str | None = None  # the version of a task to start or resume
    rivals: tuple[str, ...] = ()  # the titles of several, if it could be any of them
    unidentified: bool = False  # on a shared headset: we do not know who this is
    answers_who: bool = False  # and we have just asked


def understand(
    site: Site,
    person: Person,
    utterance: Utterance,
    classify: Callable[[str], tuple[str, float]],
    *,
    joining: bool,
    version: str | None,
) -> Understood:
    """`joining`: this is their first utterance on the channel. `version`: the channel's task."""
    spoken = utterance.confidence is not None and utterance.duration_s is not None
    if len(utterance.text) > LONGEST_UTTERANCE * (2 if spoken else 1):  # its limit is its time
        raise AgentError(f"That is over the limit of {LONGEST_UTTERANCE:,} characters at a time.")
    utterance = replace(utterance, arrived_s=time.perf_counter())
    first = joining or person.dialog.awaiting is Awaiting.OPENING or _strayed(site, person, version)
    first = first or _has_run_out(person, utterance) or headset.has_lapsed(person, utterance)
    channel = version if first else person.dialog.channel
    dialog, run = (Dialog(), None) if first else (person.dialog, person.run)
    domain = site.domain_of(run)
    situation = Situation(utterance, Meaning(), dialog, person.profile, run, domain)
    given = site.catalog.task(version) if version and not (run or dialog.errand) else None
    if _is_emergency(utterance.text, domain or given):
        starts = None if given is None or isinstance(given, TaskService) else given.version
        alarm = Meaning(requests=(Request(Command.HELP),), turning="emergency")
        return Understood(utterance, alarm, Evidence(), first, channel, starts)
    reader = _Reader(site, classify)
    situation = reader.read(situation, given)
    if sleeping.is_overheard(utterance, dialog):
        unlogged = utterance if utterance.confidence is None else replace(utterance, text="")
        return Understood(unlogged, sleeping.as_overheard(situation), Evidence(), first, channel)
    tasks = [given] if given else portal.tasks_asked_for(site, person, situation)
    if len(tasks) == 1 and not (given or run or dialog.errand):
        situation = reader.read(situation, tasks[0])  # the words may name one of its assets too
    understood = _understood(situation, tasks, first, channel)
    if utterance.identity == "shared" and (
        first or headset.changes_run_or_speaker(person, situation)
    ):
        return _unidentified(site, understood, situation, headset.is_asking(person, joining))
    return understood


def _understood(
    situation: Situation, tasks: list[Task], first: bool, channel: str | None
) -> Understood:
    utterance, dialog = situation.utterance, situation.dialog
    if not tasks:
        evidence = errand_evidence(situation) if dialog.errand else evidence_of(situation)
        return Understood(utterance, situation.meaning, evidence, first, channel)
    meaning = _on_leaving(situation, tasks[0])
    evidence = evidence_of(replace(situation, meaning=meaning, dialog=Dialog()))
    evidence = replace(evidence, reaction=Reaction.PROGRESS)
    if len(tasks) > 1:
        rivals = tuple(map(portal.spoken_of, tasks))
        return Understood(utterance, meaning, evidence, first, channel, rivals=rivals)
    starts = None if meaning.turning else tasks[0].version
    return Understood(utterance, meaning, evidence, first, channel, starts)


def _unidentified(
    site: Site, understood: Understood, situation: Situation, asked: bool
) -> Understood:
    """What they asked for waits until they have said who they are."""
    task = site.catalog.task(understood.starts) if understood.starts else None
    if task is None and situation.domain:
        task = latest(site, situation.domain, understood.channel)
    if asked and isinstance(task, TaskService) and task.version != understood.channel:
        task = None  # small talk would take any name for its own
    assets = () if task is None or isinstance(task, TaskService) else task.assets
    meaning = headset.with_speaker(site, situation, asked, assets)
    starts = task.version if task else None
    return Understood(
        situation.utterance, meaning, Evidence(), True, understood.channel, starts, (), True, asked
    )


class _Reader(Struct, frozen=True):
    site: Site
    classify: Callable[[str], tuple[str, float]]

    def read(self, situation: Situation, offered: Task | None) -> Situation:
        """With its meaning, for the task at hand or else the one that is about to start."""
        utterance, dialog = situation.utterance, situation.dialog
        focus = focus_of(dialog, situation.run)
        if errand := dialog.errand:
            state = errand.state_before if utterance.continues else errand.state
            service = self.site.catalog.service(errand.service).service
            grasp = service.understand(utterance.text, state) if utterance.text.strip() else None
            meaning = self._interpret(utterance.text, None, focus)
            meaning = shared_out(utterance.text, meaning, grasp, dialog)
        else:
            meaning = self._in_a_run(
                situation, focus, None if isinstance(offered, TaskService) else offered
            )
        return replace(situation, meaning=sleeping.with_sleep(utterance.text, meaning, dialog))

    def _in_a_run(self, situation: Situation, focus: Focus, offered: Domain | None) -> Meaning:
        utterance, domain = situation.utterance, situation.domain
        if utterance.continues:
            focus = focus_before(focus, situation.dialog, situation.run)
        meaning = meaning_of(situation, focus, self._interpret, offered)
        if domain is None or meaning.matter:
            return meaning
        vocabulary = situation.profile.vocabulary
        meaning = with_own_words(meaning, utterance.text, vocabulary, domain, focus)
        return as_continuation(meaning) if utterance.continues else meaning

    def _interpret(self, text: str, domain: Domain | None, focus: Focus) -> Meaning:
        return interpret(text, domain, focus, self.classify, self._is_known)

    def _is_known(self, name: str) -> bool:
        return load_person(self.site.database, name).id is not None


def _strayed(site: Site, person: Person, version: str | None) -> bool:
    """They may have begun another task in another terminal; this answer is not for that one."""
    if version in (None, person.dialog.channel):
        return False
    at_hand = person.dialog.errand or person.run
    return at_hand is None or at_hand.title != site.catalog.task(str(version)).title


def _has_run_out(person: Person, utterance: Utterance) -> bool:
    run = person.run
    late = run and run.expires is not None and run.expires <= utterance.at.timestamp()
    return bool(run and (late or run.status == "abandoned"))


def _is_emergency(text: str, task: Task | None) -> bool:
    own = () if task is None or isinstance(task, TaskService) else task.emergency_phrases
    return is_emergency(text, (*site_emergency().phrases, *own))


def _on_leaving(situation: Situation, task: Task) -> Meaning:
    """What their words still mean, now that they are for another task."""
    meaning, run, text = situation.meaning, situation.run, situation.utterance.text
    if run and run.status == "open" and run.title == task.title:
        return Meaning(turning="back")
    if isinstance(task, TaskService):
        state = next((e.state for e in situation.dialog.shelved if e.service == task.version), None)
        return Meaning(grasp=task.service.understand(text, state) if text.strip() else None)
    return Meaning() if run or situation.dialog.errand else meaning
