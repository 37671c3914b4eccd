"""The best configuration known, and the same with each addition to the paper switched in turn."""

from tldt.cli import run_script
from tldt.fewshot.grids import BEST_FIXED, BEST_START
from tldt.fewshot.study import FewShotStudy
from tldt.sweep import Arm, Sweep
from tldt.sweep.study import Config

CHANGES: dict[str, Config] = {
    "all": {},
    "no-names": {"typer": "examples"},
    "no-typer": {"typer": "none"},
    "no-sharpen": {"sharpen": 1.0},
    "no-prior": {"prior": 0.0},
    "no-shrink": {"shrink": 0.0},
    "no-sharing": {"sharing": False},
    "no-recall-cost": {"recall_cost": 0.0},
    "no-constraints": {"constrained": False},
    "no-thinning": {"thin_support": False},
    "context": {"context": True},
    "standardise": {"standardise": True},
    "bert": {"encoder": "google-bert/bert-base-uncased", "pooling": "first"},
    "vpb": {"emission": "vpb"},
    "ltapnet": {"emission": "ltapnet"},
}

sweep = Sweep(
    name="additions",
    study=FewShotStudy,
    benchmark="open",
    fixed=BEST_FIXED | BEST_START | {"spare_domains": 0},
    arms={name: Arm(fixed=changes) for name, changes in CHANGES.items()},
    search="grid",
    seeds=3,
)

if __name__ == "__main__":
    run_script(sweep)
