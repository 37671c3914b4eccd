"""The TLDT paper's main claim: TLDT against CDT and no transitions, trained jointly with the encoder.

Validation chooses η and the length of training for each row. It wants a GPU.
"""

from tldt.cli import run_script
from tldt.fewshot.grids import PAPER_EMISSIONS
from tldt.fewshot.study import FewShotStudy
from tldt.sweep import Arm, Choice, Sweep
from tldt.sweep.study import Config

FIXED: Config = {"preset": "fast", "spare_domains": 2, "layer": 12, "tuned_layers": 4, "encoder_rate": 3e-5}
FIXED |= {"updates": 900, "check_every": 75, "patience": 3}

sweep = Sweep(
    name="headline",
    study=FewShotStudy,
    benchmark="open",
    fixed=FIXED,
    arms={
        f"{emission}+{transition}": Arm(fixed={"emission": emission, "transition": transition})
        for emission in PAPER_EMISSIONS
        for transition in ("tldt", "cdt", "none")
    },
    space={"eta": Choice(0.003, 0.01, 0.03)},
    search="grid",
    tuning_seeds=1,
    seeds=2,
)

if __name__ == "__main__":
    run_script(sweep)
