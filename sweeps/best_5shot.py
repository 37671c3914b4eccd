"""The best tagger at 5 shots: a pruned search that starts from the best configuration known."""

from tldt.cli import run_script
from tldt.fewshot.grids import ALL_BEST_ARMS, BEST_VARIANTS
from tldt.fewshot.study import FewShotStudy
from tldt.sweep import Sweep

sweep = Sweep(
    name="best_5shot",
    study=FewShotStudy,
    benchmark="open",
    fixed={"shots": 5},
    arms=ALL_BEST_ARMS,
    configs=16,
    seeds=3,
    tuning_seeds=1,
    prune=True,
    variants=BEST_VARIANTS,
)

if __name__ == "__main__":
    run_script(sweep)
