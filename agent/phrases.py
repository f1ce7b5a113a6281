"""Reads the agent's sentences, since the policies read nothing themselves."""

from functools import cache

import yaml

from policies.wording.phrasebook import PHRASES, Phrasebook


@cache
def phrasebook() -> Phrasebook:
    return Phrasebook(yaml.load(PHRASES.read_bytes(), yaml.CBaseLoader))
