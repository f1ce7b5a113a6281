"""Word lists, which live in YAML files beside the code that uses them."""

from pathlib import Path
from typing import Any

from ruamel.yaml import YAML


def read_beside(module_file: str) -> Any:
    """The YAML file named like a module. Every scalar is text, so "no" and "on" stay words."""
    return YAML(typ="base").load(Path(module_file).with_suffix(".yml").read_text("utf-8"))


def listed(text: str) -> list[str]:
    """The entries of a list written with commas, which keeps long lists short on the page."""
    return [entry.strip() for entry in text.split(",") if entry.strip()]
