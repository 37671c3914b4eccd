"""The best tagger at 5 shots: a pruned search that starts from the best configuration known."""

from tldt.cli import run_script
from tldt.fewshot.grids import BEST_ARMS, BEST_FIXED, BEST_SPACE
from tldt.fewshot.study import FewShotStudy
from tldt.sweep import Sweep

sweep = Sweep(
    name="best_5shot",
    study=FewShotStudy,
    benchmark="open",
    fixed=BEST_FIXED | {"shots": 5},
    space=BEST_SPACE,
    arms=BEST_ARMS,
    configs=16,
    seeds=3,
    tuning_seeds=1,
    prune=True,
)

if __name__ == "__main__":
    run_script(sweep)
