"""Puts a turn to a service, outside any transaction."""

import uuid

from msgspec.structs import replace

from agent.site.catalog import TaskService
from agent.site.current import Site
from domains.service import Move
from policies.errands.consulting import consultation
from policies.state import Errand, Run
from policies.topics import topic_of
from policies.turn import Situation
from user_models.evidence import Topic


def new_errand(task: TaskService) -> Errand:
    return Errand(task.version, task.title, task.service.purpose, uuid.uuid4().hex)


def with_move(site: Site, situation: Situation) -> Situation:
    """The situation, with the service's answer if the policy needs one."""
    asked = consultation(situation)
    if asked is None:
        return situation
    move = site.catalog.service(asked.service).service.respond(asked.turn)
    return replace(situation, move=move, located=_located(site, move))


def _located(site: Site, move: Move) -> tuple[tuple[Topic, bool], ...]:
    if not move.located:
        return ()
    knew = {(each.title, each.step): each.knew for each in move.located}
    return tuple(
        (topic_of(Run(domain.title, domain.version), step), knew[domain.title, step.id])
        for domain in site.catalog.checklists()
        for step in domain.steps()
        if (domain.title, step.id) in knew
    )
