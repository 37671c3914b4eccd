"""TLDT at 1 shot: J, δ, η, α and the update rule's form, with an equal budget for each emission.

Backbones tune their encoder where there are GPUs, and not elsewhere. `--tuned` or `--frozen` chooses.
`--grid` runs the paper's 270 values for its three emissions, and `--paper` has the paper's setting.
"""

from tldt.cli import run_script
from tldt.fewshot.grids import FAST_GRID, PAPER_EMISSIONS, PAPER_GRID, RULES, TLDT_STARTS, TRANSITION_GRID
from tldt.fewshot.study import FewShotStudy
from tldt.sweep import Arm, Sweep
from tldt.sweep.study import Config

FIXED: Config = {"shots": 1, "training": "staged", "transition": "tldt", "spare_domains": 2}
TUNED: Config = {"layer": 12, "tuned_layers": "all", "updates": 1000, "batch_size": 2}
ARMS = {name: Arm(fixed={"preset": "fast", "emission": name}) for name in PAPER_EMISSIONS}

sweep = Sweep(
    name="tldt_1shot",
    study=FewShotStudy,
    benchmark="open",
    fixed=FIXED,
    # Arms run in this order, so a sweep that is stopped early has the strongest.
    arms={"ridge": Arm(fixed={"emission": "ridge"})} | ARMS,
    space=TRANSITION_GRID | {"eta": FAST_GRID["eta"]} | RULES,
    start=[{"eta": 0.01}, *TLDT_STARTS],
    configs=48,
    seeds=3,
    by_hardware=("frozen", "tuned"),
    variants={
        "frozen": {"help": "keep the encoder as it is (the default without a GPU)", "fixed": FIXED},
        "tuned": {
            "help": "tune the encoder, as the paper does (the default with GPUs)",
            "fixed": FIXED | TUNED,
            "space": FAST_GRID | RULES,
        },
        "grid": {
            "help": "run every value of J, delta, eta and alpha that the paper tries",
            "arms": ARMS,
            "space": TRANSITION_GRID,
            "start": [],
            "search": "grid",
            "configs": None,
            "seeds": 1,
        },
        "paper": {
            "help": "use the paper's own settings, which need GPUs",
            "fixed": FIXED | {"preset": "paper", "staged_updates": 1000},
            "arms": {name: Arm(fixed={"emission": name}) for name in PAPER_EMISSIONS},
            "space": PAPER_GRID,
            "start": [],
            "tuning_seeds": 1,
            "seeds": 5,
        },
    },
)

if __name__ == "__main__":
    run_script(sweep)
