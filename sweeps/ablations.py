"""Every row of Tables 1 to 4 of Zhang et al. (2023). Each tries the same values, then gets five seeds."""

from tldt.cli import run_script
from tldt.fewshot.grids import PAPER_EMISSIONS, PAPER_GRID
from tldt.fewshot.study import FewShotStudy
from tldt.sweep import Arm, Choice, Sweep
from tldt.sweep.study import Config

arms = {}
for shots in (5, 1):
    for emission in PAPER_EMISSIONS:
        for transition in ("none", "cdt", "tldt", "lip", "lur"):
            arms[f"{shots}shot/{emission}+{transition}"] = Arm(
                fixed={"shots": shots, "emission": emission, "transition": transition}
            )
    arms[f"{shots}shot/span_ner"] = Arm(fixed={"shots": shots, "system": "span_ner", "fit_steps": 5})
    arms[f"{shots}shot/lstm_crf"] = Arm(
        fixed={"shots": shots, "system": "lstm_crf", "fit_steps": 20},
        space={"fit_rate": Choice(0.03, 0.1, 0.3)},
    )

# Tables 3 and 4 are at 5 shots with TapNet, and Table 4 pins every fixed rate at 0.1.
for pair in ("parameter+gradient", "parameter+distance", "gradient+distance"):
    arms[f"5shot/tapnet+tldt/{pair}"] = Arm(
        fixed={"emission": "tapnet", "transition": "tldt", "features": pair}
    )
arms["5shot/tapnet+lip/alpha=0.1"] = Arm(fixed={"emission": "tapnet", "transition": "lip", "alpha": 0.1})
for transition in ("cdt_adapt", "fixed_lw"):
    for steps in (1, "best"):
        arms[f"5shot/tapnet+{transition}/steps={steps}"] = Arm(
            fixed={"emission": "tapnet", "transition": transition, "steps": steps}
        )

fit_rates = {"fit_rate": Choice(1e-3, 3e-3, 1e-2)}
# The last two give every row at least nine configurations, even one without transitions.
rates = {
    "eta": Choice(0.01, 0.02, 0.04),
    "head_rate": Choice(5e-4, 1e-3, 2e-3),
    "emission_rate": Choice(3e-3, 1e-2, 3e-2),
}
# Rows compare only at values that both tried, so all try these. Each pair of rates occurs once, and the first
# three points already have every value of each.
points: list[Config] = [
    {
        "eta": (0.02, 0.04, 0.01)[step],
        "head_rate": (5e-4, 1e-3, 2e-3)[(step + block) % 3],
        "emission_rate": (1e-2, 3e-2, 3e-3)[(step + 2 * block) % 3],
        "fit_rate": (1e-2, 3e-3, 1e-3)[(step + 2 * block) % 3],
        **dict(zip(("J", "delta", "alpha"), own, strict=True)),
    }
    for block, own in enumerate([(3, 0.3, 0.1), (7, 0.1, 0.01), (11, 0.5, 0.001)])
    for step in range(3)
]

sweep = Sweep(
    name="ablations",
    study=FewShotStudy,
    benchmark="open",
    fixed={"preset": "fast", "spare_domains": 2},
    space=PAPER_GRID | fit_rates | rates,
    start=points,
    arms=arms,
    configs=9,
    tuning_seeds=1,
    seeds=5,
    variants={
        "paper": {
            "help": "use the paper's own settings, which need GPUs",
            "fixed": {"preset": "paper", "spare_domains": 2},
            "space": PAPER_GRID | fit_rates,
            "start": [{}],
            "configs": 24,
        }
    },
)

if __name__ == "__main__":
    run_script(sweep)
