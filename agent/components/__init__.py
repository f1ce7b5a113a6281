"""Thin adapters between Rasa and the rest. config.yml and endpoints.yml name them."""

from agent.components.importer import Importer
from agent.components.nlg import ReplyGenerator
from agent.components.nuf import NufScorer
from agent.components.policy import DialogPolicy
from agent.components.trackers import SpeakerTrackerStore
from agent.components.understanding import Understanding
from agent.components.user_model import UserModel

__all__ = [
    "DialogPolicy",
    "Importer",
    "NufScorer",
    "ReplyGenerator",
    "SpeakerTrackerStore",
    "Understanding",
    "UserModel",
]
