"""`heedful init`: the files that a new site starts from."""

import shutil
from pathlib import Path

from agent.errors import AgentError

_FILES = ("config.yml", "domains/my_round.yml")


def make_site(folder: Path) -> dict[Path, bool]:
    """Copies the starter files that are missing. Returns whether each was written."""
    written = {}
    try:
        for name in _FILES:
            target = folder / name
            written[target] = not target.exists()
            if written[target]:
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(Path(__file__).parent / name, target)
    except OSError as error:
        raise AgentError(f"Cannot make a site in {folder}: {error.strerror}.") from error
    return written
