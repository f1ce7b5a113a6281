"""A step, as the user model sees it."""

import zlib

from domains.checklist.step import Step
from policies.state import Errand, Run
from user_models.evidence import Topic


def topic_of(run: Run | None, step: Step | None) -> Topic:
    if run is None or step is None:
        return Topic(run.title if run else "")
    return Topic(
        run.title,
        step.id,
        edition=zlib.crc32("\n".join([step.where, *step.how]).encode()),
        difficulty=run.difficulty.get(step.id, 0.0),
        two_supports=bool(step.where and step.how),
    )


def errand_topic(errand: Errand) -> Topic:
    return Topic(errand.title, errand.question.step if errand.question else None)
