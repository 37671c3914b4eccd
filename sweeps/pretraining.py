"""What helps on top of the pre-trained model: transitions, the training on each fold, and tuning."""

from tldt.cli import run_script
from tldt.fewshot.grids import PRETRAINED_FIXED, PRETRAINED_START
from tldt.fewshot.study import FewShotStudy
from tldt.sweep import Arm, Sweep
from tldt.sweep.study import Config

UNTRAINED: Config = {"updates": 3, "head_rate": 1e-9, "emission_rate": 1e-9, "check_episodes": 1}
CHANGES: dict[str, Config] = {
    "none": {"transition": "none"},
    "cdt": {"transition": "cdt"},
    "tldt": {"transition": "tldt"},
    "untrained": UNTRAINED | {"transition": "none"},
    "tuned": UNTRAINED | {"transition": "none", "tune": True},
}

sweep = Sweep(
    name="pretraining",
    study=FewShotStudy,
    benchmark="open",
    fixed=PRETRAINED_FIXED | PRETRAINED_START | {"spare_domains": 0},
    arms={name: Arm(fixed=changes) for name, changes in CHANGES.items()},
    search="grid",
    seeds=3,
)

if __name__ == "__main__":
    run_script(sweep)
