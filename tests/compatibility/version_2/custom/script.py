"""The sweep that wrote this folder."""

from directions import directions_of

from tldt.custom import Emission, register, setting
from tldt.fewshot.study import FewShotStudy
from tldt.sweep import Choice, Sweep


@register("second_cosine")
class Cosine(Emission):
    class Settings(Emission.Settings):
        second_margin: float = setting(0.0, "Taken from O's score", ge=0)

    def fit(self, support):
        directions = directions_of(support)

        def score(vectors, lengths):
            scores = vectors @ directions.T
            scores[:, 0] -= self.settings.second_margin
            return scores

        return score


fixed = {"encoder": "google/bert_uncased_L-2_H-128_A-2", "layer": 2, "precision": "fp32", "shots": 2}
fixed |= {"queries": 6, "updates": 12, "episodes": 4, "check_every": 6, "check_episodes": 2}
sweep = Sweep(
    name="custom",
    study=FewShotStudy,
    benchmark="sample",
    fixed=fixed | {"emission": "second_cosine"},
    space={"second_margin": Choice(0.0, 0.1)},
    configs=2,
)
