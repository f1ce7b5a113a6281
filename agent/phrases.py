"""Reads the agent's sentences, since the policies read nothing themselves."""

from functools import cache

from ruamel.yaml import YAML

from policies.wording.phrasebook import PHRASES, Phrasebook


@cache
def phrasebook() -> Phrasebook:
    return Phrasebook(YAML(typ="base").load(PHRASES.read_text("utf-8")))
