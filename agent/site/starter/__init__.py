"""`heedful init`: the files that a new site starts from."""

import shutil
from pathlib import Path

from agent.errors import AgentError
from agent.store.files import replacing

_FILES = ("config.yml", "domains/my_round.yml")


def make_site(folder: Path) -> dict[Path, bool]:
    """Copies the starter files that are missing. Returns whether each was written."""
    written = {}
    try:
        folder.mkdir(0o700, parents=True, exist_ok=True)
        for name in _FILES:
            target = folder / name
            written[target] = not target.exists()
            if written[target]:
                target.parent.mkdir(parents=True, exist_ok=True)
                with replacing(target) as draft:
                    shutil.copyfile(Path(__file__).parent / name, draft)
    except OSError as error:
        raise AgentError(f"Cannot make a site in {folder}: {error.strerror}.") from error
    return written
