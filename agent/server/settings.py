"""The `server` section of the site's config.yml."""

from typing import Annotated

from msgspec import Meta, Struct

from agent.settings import section


class ServerSettings(Struct, frozen=True, forbid_unknown_fields=True):
    # For each account, on each server. A person makes about 20; a script may make far more.
    requests_per_minute: Annotated[int, Meta(ge=1)] = 1200
    waiting_turns: Annotated[int, Meta(ge=1)] = 1000  # about ten seconds' work


def server_settings() -> ServerSettings:
    return section("server", ServerSettings, ServerSettings())
