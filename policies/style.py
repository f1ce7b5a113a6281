"""The style of a turn: the profile's for the topic, adjusted while a repair is under way."""

import zlib

from msgspec.structs import replace

from domains.checklist.step import Step
from policies.state import Dialog, Repair, Run
from policies.turn import Situation
from user_models.evidence import Remedy, Topic
from user_models.nuf.score import Cause
from user_models.profile import Profile
from user_models.style import Style

REPAIR_TURNS = 4  # good turns, before a repair is over
_WARY, _VERY_WARY = 0.8, 0.95  # the confidence needed after one mishearing, and after another
_SLOWING_WPM = 25
_SLOWEST_UNASKED_WPM = 130
_UNHURRIED_WPM = 150  # the slow end of what most people find comfortable


def topic_of(run: Run | None, step: Step | None) -> Topic:
    """A step, as the user model sees it."""
    if run is None or step is None:
        return Topic(run.title if run else "")
    return Topic(
        run.title,
        step.id,
        edition=zlib.crc32("\n".join([step.where, *step.how]).encode()),
        difficulty=run.difficulty.get(step.id, 0.0),
        two_supports=bool(step.where and step.how),
    )


def topic_at_hand(dialog: Dialog, run: Run | None, step: Step | None) -> Topic:
    if service := dialog.service:
        return Topic(service.title, service.question.step if service.question else None)
    return topic_of(run, step)


def style_heard(situation: Situation) -> Style:
    """The style of the turn that the person is replying to."""
    topic = topic_of(situation.run, situation.step)
    repair, visit = situation.dialog.repair, situation.dialog.visit
    if visit and visit.failures and repair.turns_left.get(Cause.MISHEARD, 0) <= REPAIR_TURNS:
        repair = Repair()  # they have said it twice already, and it will be read back by name
    return style_for(situation.profile, repair, topic, situation.now)


def style_for(profile: Profile, repair: Repair, topic: Topic, now: float) -> Style:
    """No repair overrides what the person has asked for."""
    style, pins, left = profile.style(now, topic), profile.pins, repair.turns_left
    if Cause.MISHEARD in left and not pins.confirm:
        needed = _VERY_WARY if left[Cause.MISHEARD] > REPAIR_TURNS else _WARY
        style = replace(style, confidence_needed=max(style.confidence_needed, needed))
    if (Cause.TOO_FAST in left or repair.remedy is Remedy.SLOWER) and not pins.wpm:
        style = replace(style, wpm=max(style.wpm - _SLOWING_WPM, _SLOWEST_UNASKED_WPM))
    if repair.unhurried and not pins.wpm:
        style = replace(style, wpm=min(style.wpm, _UNHURRIED_WPM))
    if Cause.TOO_WORDY in left or Cause.ANNOYED in left:
        style = replace(style, terse=True)
    return style
