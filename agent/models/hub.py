"""Fetches pretrained models from Hugging Face. A file that is cached needs no network."""

from pathlib import Path

import huggingface_hub
from huggingface_hub import constants

from agent.errors import AgentError

# The only repositories that can be fetched. A branch would move, and the cache would then lose
# sight of the files that it holds from before.
REVISIONS = {
    "cross-encoder/nli-deberta-v3-xsmall": "a150876415327c80daeff35ca6f68f5ed8cf5c24",
    "openai/whisper-base.en": "911407f4214e0e1d82085af863093ec0b66f9cd6",
    "rhasspy/piper-voices": "787e2bde51f316fdd6727dbe37b765f37c766413",
    "Xenova/all-MiniLM-L6-v2": "751bff37182d3f1213fa05d7196b954e230abad9",
}


def fetch(repository: str, file: str) -> Path:
    """The file's place in the user's cache. A download shows a progress bar on standard error."""
    revision = REVISIONS[repository]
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
