"""Scores an agent's turn."""

from msgspec import Struct

from user_models.evidence import Evidence
from user_models.nuf.features import features_of
from user_models.nuf.live import weigh
from user_models.nuf.model import Model
from user_models.nuf.score import Exchange, Nuf
from user_models.nuf.senses import Senses

_NO_EVIDENCE = Evidence()


class Scorer(Struct, frozen=True):
    model: Model
    senses: Senses

    def __call__(self, exchange: Exchange, evidence: Evidence = _NO_EVIDENCE) -> Nuf:
        """With no evidence, the three texts decide."""
        features = features_of(exchange, self.senses)
        return weigh(self.model.judge(features), features, evidence)
