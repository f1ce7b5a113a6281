"""Heedful's public interface: hold a conversation, score a turn, add a domain.

Later releases keep the names in `__all__` working. Every other module is private.
"""

from agent.errors import AgentError
from domains.errors import DomainError
from domains.task import Grasp, Move, Question, Service, Turn
from heedful._conversation import Conversation
from heedful._scoring import score_turn
from policies.turn import Reply
from user_models.nuf.score import Cause, Nuf

__all__ = [
    "AgentError",
    "Cause",
    "Conversation",
    "DomainError",
    "Grasp",
    "Move",
    "Nuf",
    "Question",
    "Reply",
    "Service",
    "Turn",
    "score_turn",
]
