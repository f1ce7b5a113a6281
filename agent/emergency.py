"""The site's emergency phrases, and what it says to them."""

from msgspec import Struct

from agent import settings


class Emergency(Struct, frozen=True, forbid_unknown_fields=True):
    message: str = (
        "If you need help now, call your local emergency number, or shout for someone nearby. "
        "I can't call anyone for you."
    )
    phrases: tuple[str, ...] = ()  # beside our own and the checklist's


def site_emergency() -> Emergency:
    return settings.section("emergency", Emergency, Emergency())
