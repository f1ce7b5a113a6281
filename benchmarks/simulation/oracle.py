"""A Rasa component that is told what the simulated person knows, and at what pace they work.

This is the only file of the simulation that knows what a profile looks like.
"""

from msgspec.structs import replace
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.training_data.message import Message

from agent.components import UserModel, handoff
from benchmarks.simulation.person import Person
from policies.state import Run
from policies.style import topic_of
from user_models.expertise import Expertise
from user_models.profile import Profile
from user_models.skill import Detail, Skill

_KNOWN, _UNKNOWN = 0.97, 0.03
_FASTEST_WPM = 250  # that the agent offers
_AMPLE_DELAY_S = 15  # times their slowness: longer than any step takes them, if they are not lost


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=False)
class Oracle(UserModel):
    """What it is not told, it infers as the user model does."""

    person: Person  # set by `attend`, since Rasa builds the component itself
    checklist: str

    @classmethod
    def attend(cls, person: Person, checklist: str) -> None:
        cls.person, cls.checklist = person, checklist

    def annotate(self, message: Message, tracker: DialogueStateTracker) -> None:
        super().annotate(message, tracker)
        now = handoff.utterance_of(message).at.timestamp()
        inferred = handoff.PROFILE.get(message.data)
        handoff.PROFILE.put(message, _informed(inferred, self.person, self.checklist, now))


def _informed(profile: Profile, person: Person, checklist: str, now: float) -> Profile:
    expertise = profile.expertise.get(checklist, Expertise())
    skills = {}
    for step in person.steps:
        knows = person.memories[step.id].knows_step
        known, detail = (_KNOWN, Detail.BRIEF) if knows else (_UNKNOWN, Detail.COACH)
        skills[step.id] = Skill(known, now, detail, topic_of(Run(checklist, ""), step).edition)
    traits = person.traits
    pace = replace(profile.pace, delays_s=(_AMPLE_DELAY_S * traits.slowness,) * 3)
    return replace(
        profile,
        expertise={checklist: replace(expertise, skills=skills)},
        pace=pace,
        pins=replace(profile.pins, wpm=min(int(traits.listening_wpm), _FASTEST_WPM)),
    )
