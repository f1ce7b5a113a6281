"""The word lists of word_lists.yml, by their headings."""

from pathlib import Path

import yaml

_WRITTEN = yaml.load(Path(__file__).with_suffix(".yml").read_bytes(), yaml.CBaseLoader)
WORDS: dict[str, list[str]] = {heading: text.split(", ") for heading, text in _WRITTEN.items()}
