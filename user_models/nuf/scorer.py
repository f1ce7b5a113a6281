"""Scores an agent's turn."""

from msgspec import Struct

from user_models.evidence import Evidence
from user_models.nuf.analysers import TextAnalysers
from user_models.nuf.features import features_of
from user_models.nuf.live import weigh
from user_models.nuf.model import Model
from user_models.nuf.score import Exchange, Nuf

_NO_EVIDENCE = Evidence()


class Scorer(Struct, frozen=True):
    model: Model
    analysers: TextAnalysers

    def __call__(self, exchange: Exchange, evidence: Evidence = _NO_EVIDENCE) -> Nuf:
        """With no evidence, the three texts decide."""
        features = features_of(exchange, self.analysers)
        return weigh(self.model.judge(features), features, evidence)
