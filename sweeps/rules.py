"""TLDT's update rule as the paper has it, scale-free, correlated, and both."""

from tldt.cli import run_script
from tldt.fewshot.grids import PAPER_EMISSIONS
from tldt.fewshot.study import FewShotStudy
from tldt.sweep import Arm, Sweep
from tldt.sweep.study import Config

FORMS: dict[str, Config] = {
    "paper": {},
    "scale-free": {"scale_free": True},
    "correlated": {"correlated": True},
    "both": {"scale_free": True, "correlated": True},
}

sweep = Sweep(
    name="rules",
    study=FewShotStudy,
    benchmark="open",
    fixed={"preset": "fast", "eta": 0.01, "spare_domains": 2},
    arms={
        f"{emission}/{name}": Arm(fixed={"emission": emission, **form})
        for emission in PAPER_EMISSIONS
        for name, form in FORMS.items()
    },
    search="grid",
    seeds=3,
)

if __name__ == "__main__":
    run_script(sweep)
