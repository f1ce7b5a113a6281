"""The agents that are compared. Each is the bundled config.yml with one change."""

from importlib.resources import files
from pathlib import Path

import yaml

_USER_MODEL, _NUF = "agent.components.UserModel", "agent.components.NufScorer"

# For each arm, new settings by component. None leaves the component out.
ARMS: dict[str, dict[str, dict[str, object] | None]] = {
    "adaptive": {},
    "oracle": {_USER_MODEL: {"name": "benchmarks.simulation.oracle.Oracle"}},
    "brief": {_USER_MODEL: {"adapt": False, "detail": "brief"}},
    "plain": {_USER_MODEL: {"adapt": False, "detail": "plain"}},
    "coach": {_USER_MODEL: {"adapt": False, "detail": "coach"}},
    "no_nuf": {_NUF: None},
}


def configure(arm: str, home: Path) -> None:
    changes = ARMS[arm]
    if not changes:
        return
    config = yaml.safe_load((files("agent.site") / "config.yml").read_text())
    components = {component["name"]: component for component in config["pipeline"]}
    for name, settings in changes.items():
        if settings is None:
            del components[name]
        else:
            components[name] |= settings
    config["pipeline"] = list(components.values())
    (home / "config.yml").write_text(yaml.safe_dump(config, sort_keys=False))
