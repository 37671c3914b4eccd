"""The sweep that wrote this folder."""

from torch.nn.functional import normalize

from tldt.custom import Emission, register
from tldt.fewshot.study import FewShotStudy
from tldt.sweep import Choice, Sweep


def directions_of(support):
    return normalize(support.prototypes, dim=1)


@register("released_cosine")
class Cosine(Emission):
    options = {"released_margin": 0.0}  # noqa: RUF012

    def fit(self, support):
        directions = directions_of(support)

        def score(vectors, lengths):
            scores = vectors @ directions.T
            scores[:, 0] -= self.settings.released_margin
            return scores

        return score


fixed = {"encoder": "google/bert_uncased_L-2_H-128_A-2", "layer": 2, "shots": 2, "queries": 6}
fixed |= {"updates": 12, "episodes": 4, "check_every": 6, "check_episodes": 2}
sweep = Sweep(
    name="custom",
    study=FewShotStudy,
    benchmark="sample",
    fixed=fixed | {"emission": "released_cosine", "transition": "cdt"},
    space={"released_margin": Choice(0.0, 0.1)},
    configs=2,
    seeds=1,
)
