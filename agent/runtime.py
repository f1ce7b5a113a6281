"""The Rasa agent, loaded in this process. Every turn of every channel goes through it."""

import asyncio
import logging
import os
import sys
import uuid
import warnings
from typing import Any

import msgspec
import structlog

from agent.errors import AgentError
from agent.outcome import Envelope, Failure, Outcome
from agent.training import RASA_SETTINGS, trained_model
from agent.understanding import Understood

_TRIES = 5  # of a turn that keeps losing to another of the same person's


class Runtime:
    def __init__(self) -> None:
        model = trained_model()
        os.environ.update(RASA_SETTINGS)
        # Rasa's debug log goes to standard output unless it is told otherwise.
        structlog.configure(
            wrapper_class=structlog.make_filtering_bound_logger(logging.WARNING),
            logger_factory=structlog.PrintLoggerFactory(sys.stderr),
        )
        with warnings.catch_warnings(record=True):  # about its own old dependencies
            from rasa.core.agent import Agent
            from rasa.shared.core.domain import Domain

            from agent.components import ReplyGenerator, SpeakerTrackerStore

            self._agent = Agent.load(
                model,
                generator=ReplyGenerator(None, Domain.empty()),
                tracker_store=SpeakerTrackerStore(None),
            )

    def send(self, sender: str, text: str, envelope: Envelope) -> Outcome:
        """Takes one turn. Its outcome is committed by the time that this returns."""
        message_id = uuid.uuid4().hex
        for _ in range(_TRIES):
            message = _message(sender, text, envelope, message_id)
            asyncio.run(self._agent.handle_message(message))
            outcome: Outcome | None = message.output_channel.outcome
            if outcome is None:
                raise AgentError("config.yml must name agent.components.DialogPolicy as a policy.")
            if not (isinstance(outcome, Failure) and outcome.retry):
                break
        assert outcome is not None
        return outcome

    def parse(self, sender: str, text: str, envelope: Envelope) -> Understood | None:
        """What `send` would understand. It changes nothing."""
        from agent.components.handoff import UNDERSTOOD

        async def parse() -> Any:
            tracker = await self._agent.processor.get_tracker(sender)
            return await self._agent.processor.parse_message(
                _message(sender, text, envelope), tracker
            )

        return UNDERSTOOD.get(asyncio.run(parse()))


def _message(sender: str, text: str, envelope: Envelope, message_id: str | None = None) -> Any:
    from rasa.core.channels import UserMessage

    from agent.components.nlg import OutcomeChannel

    metadata = msgspec.to_builtins(envelope)
    return UserMessage(text, OutcomeChannel(), sender, message_id=message_id, metadata=metadata)
