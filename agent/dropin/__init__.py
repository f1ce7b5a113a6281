"""The adaptive layer for someone else's Rasa bot. Their config.yml names these.

`Listener` and `Slots` stand on either side of `NufScorer` and `UserModel` in the pipeline, where
they do for any bot what `Understanding` and `DialogPolicy` do for ours.
"""

from agent.dropin.importer import Importer
from agent.dropin.listener import Listener
from agent.dropin.policy import Companion
from agent.dropin.slots import Slots

__all__ = ["Companion", "Importer", "Listener", "Slots"]
