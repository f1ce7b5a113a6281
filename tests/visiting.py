"""Talks to one service as the dialog would, without Rasa."""

import json
from datetime import datetime, timedelta, timezone

from domains.task import Turn


class Visit:
    def __init__(self, service, known=None, conversation="c1"):
        self.service = service
        self.known = known or {}
        self.conversation = conversation
        self.at = datetime(2025, 3, 3, 9, tzinfo=timezone.utc)
        self.state = self.memory = self.move = None
        self.located = []

    def grasp(self, text):
        return self.service.understand(text, self.state)

    def say(self, *texts):
        """Says each text in turn, and returns all the words of the last move."""
        for text in texts:
            assert self.state is None or self.grasp(text), f"{text!r} is not understood"
            self.at += timedelta(seconds=5)
            turn = Turn(text, self.at, self.conversation, self.state, self.memory, self.known)
            self.move = move = self.service.respond(turn)
            self.state = json.loads(json.dumps(move.state))
            self.memory = json.loads(json.dumps(move.memory)) or self.memory
            self.located += move.located
        return " ".join([*move.facts, *(move.question.wordings[:1] if move.question else ())])
