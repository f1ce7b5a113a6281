"""Other people's agents, reached over HTTP, each as a service with its backups."""

from agent.remote.roster import offered
from agent.remote.service import RemoteService
from domains.service import Service

__all__ = ["remote_services"]


def remote_services() -> list[Service]:
    """Those in the `agents` section of config.yml. Nothing is contacted until it is asked for."""
    return [RemoteService(chain) for chain in offered()]
