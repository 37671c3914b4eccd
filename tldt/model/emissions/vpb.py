"""Vector projection with a bias (Zhu et al. 2020): x·c/‖c‖ − ‖c‖/2 for each tag's mean vector c."""

from torch.nn.functional import normalize

from tldt.model.emissions.base import Emission, Scorer
from tldt.model.parts.support import Support


class VectorProjection(Emission):
    """A word's projection onto each prototype."""

    def fit(self, support: Support) -> Scorer:
        directions, bias = normalize(support.prototypes, dim=1), support.prototypes.norm(dim=1) / 2
        return lambda vectors, _: vectors @ directions.T - bias
