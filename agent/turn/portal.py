"""Which other task an utterance asks for, among the site's checklists and services."""

from collections.abc import Mapping

from agent.site.catalog import Task, TaskService
from agent.site.current import Site
from agent.store.people import Person
from agent.store.runs import open_run
from domains.commands.attention import is_asking, says, task_asked_for
from domains.commands.menu import named_in, named_outright
from domains.meaning import Command
from domains.plant.fleet import fleet_of
from policies.checks import is_unsure
from policies.focus import focus_of
from policies.state import Awaiting
from policies.turn import Situation
from policies.wording.steps import service_title, the_title
from user_models.recovery import SURE

_Tasks = Mapping[str, Task]
_NOT_A_REQUEST = {Command.STOP, Command.ABANDON, Command.ASIDE}
# Said of something that is no step, these may be about another task: "where is the bus stop?"
_SEEKING = {Command.GO_TO, Command.BACK, Command.WHERE, Command.HOW, Command.HELP, Command.DEFINE}


def tasks_asked_for(site: Site, person: Person, situation: Situation) -> list[Task]:
    """None, if the words are for the task at hand. Several, if it cannot be told which."""
    meaning, text, errand = situation.meaning, situation.utterance.text, situation.dialog.errand
    at_hand = errand or situation.run
    sure = {request.command for request in meaning.requests if not request.doubtful}
    if not text.strip() or sure & _NOT_A_REQUEST or meaning.turning in ("sleep", "back"):
        return []
    if situation.dialog.awaiting is Awaiting.ACTION and not meaning.answers:
        return _instead_of_an_action(site, text)
    if meaning.matter:
        return []
    if at_hand is None:
        return _at_the_door(site, person, situation)
    if not errand and _is_for_the_run(situation):
        return []
    if not errand and situation.domain and _seeks_the_round(situation):
        return [situation.domain]
    tasks = site.catalog.tasks()
    found = _outright(tasks, task_asked_for(text))
    if not found and _is_spare(situation):
        found = (_outright(tasks, text) if " " in text else []) or _grasping(tasks, text)
    if is_unsure(situation.utterance, SURE):
        found = [task for task in found if isinstance(task, TaskService)]  # the run stays at hand
    here = [task for task in found if task.title == at_hand.title]
    return found if not here else [] if errand else here


def spoken_of(task: Task) -> str:
    return (service_title if isinstance(task, TaskService) else the_title)(task.title)


def _at_the_door(site: Site, person: Person, situation: Situation) -> list[Task]:
    text, meaning = situation.utterance.text, situation.meaning
    tasks = site.catalog.tasks()
    unfinished = open_run(site.database, person.id, situation.utterance.at)
    if unfinished and all(task.title != unfinished.title for task in tasks.values()):
        tasks[unfinished.title] = site.catalog.by_version(unfinished.version)
    found = _outright(tasks, task_asked_for(text) or text) or _grasping(tasks, text)
    found = found or [tasks[key] for key in named_in(text, _names(tasks))]
    found = found or [task for task in tasks.values() if _has_the_asset(task, text)]
    commands = {request.command for request in meaning.requests if not request.doubtful}
    carrying_on = meaning.assent or any(r.command is Command.GO_ON for r in meaning.requests)
    if not found and unfinished and carrying_on and person.dialog.awaiting is not Awaiting.CONSENT:
        return [site.catalog.by_version(unfinished.version)]
    if not found and says("any_round", text):
        return [site.catalog.by_version(unfinished.version)] if unfinished else _checklists(site)
    if found:
        return found
    idle = meaning.assent is None and (meaning.rest or not commands)
    return _grasping(tasks, text, loosely=True)[:1] if idle else []


def _checklists(site: Site) -> list[Task]:
    """A site that has its own does not mean the bundled ones."""
    own = site.catalog.own_checklists()
    return [each for each in site.catalog.checklists() if not own or each.checklist in own]


def _instead_of_an_action(site: Site, text: str) -> list[Task]:
    """Any words would do for "What have you done about it?", as at a text step."""
    tasks = site.catalog.tasks()
    services = {key: task for key, task in tasks.items() if isinstance(task, TaskService)}
    return _outright(services, task_asked_for(text)) or (
        _grasping(tasks, text) if is_asking(text) else []
    )


def _seeks_the_round(situation: Situation) -> bool:
    """They say "back to the round" when they are in it already."""
    sought = any(r.words and not r.step for r in situation.meaning.requests)
    return sought and says("back", situation.utterance.text)


def _is_for_the_run(situation: Situation) -> bool:
    """A reading is never taken for anything else, nor is a note."""
    meaning, domain = situation.meaning, situation.domain
    assert domain is not None
    readings = any(not a.doubtful and domain.step(a.step).type != "text" for a in meaning.answers)
    noted = any(r.step or (r.command is Command.NOTE and not r.doubtful) for r in meaning.requests)
    return readings or noted or focus_of(situation.dialog, situation.run).expects == "note"


def _is_spare(situation: Situation) -> bool:
    """Whether the task at hand made nothing sure of the words."""
    meaning, text = situation.meaning, situation.utterance.text
    if meaning.grasp and not meaning.grasp.loose:
        return False
    if any(not answer.doubtful for answer in meaning.answers):
        return is_asking(text)  # at a text step
    sure = {request.command for request in meaning.requests if not request.doubtful}
    return bool(meaning.rest) or (meaning.assent is None and sure <= _SEEKING)


def _has_the_asset(task: Task, text: str) -> bool:
    if isinstance(task, TaskService) or not task.assets:
        return False
    return bool(fleet_of(task.assets, task.title).mentioned(text))


def _outright(tasks: _Tasks, words: str) -> list[Task]:
    return [tasks[key] for key in named_outright(words, _names(tasks))] if words else []


def _grasping(tasks: _Tasks, text: str, loosely: bool = False) -> list[Task]:
    services = (task for task in tasks.values() if isinstance(task, TaskService))
    grasps = ((task, task.service.understand(text, None)) for task in services)
    return [task for task, grasp in grasps if grasp and (loosely or not grasp.loose)]


def _names(tasks: _Tasks) -> dict[str, str]:
    return {key: f"{key} {task.title}" for key, task in tasks.items()}
