"""WarmProtoZero (Fritzler et al. 2019): the dot product with each tag's mean vector."""

from tldt.model.emissions.base import Emission, Scorer
from tldt.model.parts.support import Support


class WarmProtoZero(Emission):
    """A word's dot product with each prototype."""

    def fit(self, support: Support) -> Scorer:
        prototypes = support.prototypes
        return lambda vectors, _: vectors @ prototypes.T
