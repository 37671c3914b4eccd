"""TLDT at 5 shots: J, δ, η, α and the emission over the paper's grid, and the update rule's form."""

from tldt.cli import run_script
from tldt.fewshot.grids import FAST_GRID, PAPER_EMISSIONS, PAPER_GRID, RULES, TLDT_STARTS
from tldt.fewshot.study import FewShotStudy
from tldt.sweep import Choice, Sweep

emissions = {"emission": Choice(*PAPER_EMISSIONS)}

sweep = Sweep(
    name="tldt_5shot",
    study=FewShotStudy,
    benchmark="open",
    fixed={"shots": 5, "preset": "fast", "spare_domains": 2},
    space=emissions | FAST_GRID | RULES,
    start=TLDT_STARTS,
    configs=24,
    seeds=3,
    variants={
        "paper": {
            "fixed": {"shots": 5, "preset": "paper", "spare_domains": 2},
            "space": emissions | PAPER_GRID,
            "start": [],
            "seeds": 5,
        },
    },
)

if __name__ == "__main__":
    run_script(sweep)
