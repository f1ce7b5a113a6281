"""The site's emergency phrases, and what it says to them."""

import logging
from functools import cache
from typing import Annotated

from msgspec import Meta, Struct

from agent.errors import AgentError
from agent.site import settings


class Emergency(Struct, frozen=True, forbid_unknown_fields=True):
    message: Annotated[str, Meta(pattern=r"\w")] = (
        "If you need help now, call your local emergency number, or shout for someone nearby. "
        "I can't call anyone for you."
    )
    phrases: tuple[str, ...] = ()  # beside our own and the checklist's


def configured_emergency() -> Emergency:
    return settings.section("emergency", Emergency, Emergency())


def site_emergency() -> Emergency:
    """Every turn asks, so a slip made in config.yml during a shift must not stop it."""
    try:
        return configured_emergency()
    except AgentError as error:
        _warn_once(str(error))
        return Emergency()


@cache
def _warn_once(fault: str) -> None:
    logging.getLogger(__name__).warning("The default emergency message is in use: %s", fault)
