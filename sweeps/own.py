"""A ready model, tuning and a threshold for your own few sentences: tldt sweep own --benchmark FILE"""

from tldt.cli import run_script
from tldt.own.study import OwnStudy
from tldt.sweep import Choice, Sweep
from tldt.sweep.study import Config

untuned = {"model": Choice("base", "multi"), "threshold": Choice("none", 0.3, 0.5)}
space = untuned | {"tune": Choice(False, True)}
thresholds: list[Config] = [{}, {"threshold": 0.3}, {"threshold": 0.5}]
# The default comes first, and so wins a tie.
quick = [*thresholds, *({"model": "multi"} | each for each in thresholds)]
start = [*quick, *({"tune": True} | each for each in quick[:4])]

sweep = Sweep(
    name="own",
    study=OwnStudy,
    benchmark="",
    space=space,
    start=start,
    configs=len(start),
    variants={
        "quick": {"help": "leave tuning out", "space": untuned, "start": quick, "configs": len(quick)},
        "tune": {
            "help": "also search how long and how fast to tune",
            "space": space | {"tune_effort": Choice(2.5, 5.0, 10.0), "tune_rate": Choice(5e-4, 1e-3, 2e-3)},
            "configs": len(start) + 6,
        },
    },
)

if __name__ == "__main__":
    run_script(sweep)
