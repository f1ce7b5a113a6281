"""Fetches pretrained models from Hugging Face. A file that is cached needs no network."""

from pathlib import Path

import huggingface_hub
from huggingface_hub import constants

from agent.errors import AgentError


def fetch(repository: str, file: str, revision: str | None = None) -> Path:
    """The file's place in the user's cache. A download shows a progress bar on standard error."""
    cached = huggingface_hub.try_to_load_from_cache(repository, file, revision=revision)
    if isinstance(cached, str):
        return Path(cached)
    constants.HF_HUB_DISABLE_TELEMETRY = True
    try:
        return Path(huggingface_hub.hf_hub_download(repository, file, revision=revision))
    except Exception as error:  # the hub, its HTTP client and the disk share no base class
        raise AgentError(
            f"Could not download the model {repository} ({type(error).__name__}). It is needed "
            "once: check the network and the free disk space, then run `heedful prepare`."
        ) from error
