"""Search for the next ready model: its encoder, its depth, how much of it changes, and for how long.

Each encoder chooses its shape by successive halving, on short runs. It then tries longer ones.
"""

from tldt.cli import run_script
from tldt.heldout.study import HeldOutStudy
from tldt.sweep import Arm, Choice, Sweep

today = Arm(fixed={"pretrain": "general"})
shapes = {
    "roberta": ("FacebookAI/roberta-base", Choice(8, 10), Choice(4, 8)),
    "modernbert": ("answerdotai/ModernBERT-base", Choice(12, 16), Choice(6, 12)),
    "mpnet": ("sentence-transformers/all-mpnet-base-v2", Choice(9, 11), Choice(5, 9)),
    "minilm": ("sentence-transformers/all-MiniLM-L6-v2", Choice(5, 6), Choice(3, 6)),
}
encoders = {
    name: Arm(fixed={"encoder": encoder}, backbones=[{"layer": layers, "pretrain_layers": changed}])
    for name, (encoder, layers, changed) in shapes.items()
}

sweep = Sweep(
    name="ready",
    study=HeldOutStudy,
    benchmark="open",
    arms={"today": today, **encoders},
    space={"pretrain_updates": Choice(400, 1200, 2400), "names_head_start": Choice(0.0, 0.4, 0.8)},
    start=[{"pretrain_updates": 400}],
    search="grid",
    tuning_seeds=1,
    seeds=3,
    variants={
        "tuning": {
            "help": "search how to tune `general` on the examples instead",
            "arms": {"today": today},
            "space": {
                "tune": Choice(False, True),
                "tune_layers": Choice(4, 9),
                "tune_rate": Choice(3e-4, 1e-3, 3e-3),
                "tune_effort": Choice(5.0, 15.0),
            },
            "start": [{"tune": False}, {"tune": True}],
        },
    },
)

if __name__ == "__main__":
    run_script(sweep)
