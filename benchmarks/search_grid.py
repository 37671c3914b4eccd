"""The exhaustive grid that search.py replays: 180 configurations with a small encoder and short trials."""

from tldt.cli import run_script
from tldt.fewshot.study import FewShotStudy
from tldt.sweep import Choice, Sweep

sweep = Sweep(
    name="search_grid",
    study=FewShotStudy,
    benchmark="open",
    fixed={
        "preset": "fast",
        "spare_domains": 0,
        "encoder": "sentence-transformers/all-MiniLM-L6-v2",
        "layer": 4,
        "shots": 1,
        "updates": 50,
        "episodes": 20,
        "check_episodes": 1,
    },
    space={
        "emission": Choice("wpz", "tapnet", "ltapnet", "vpb", "ridge"),
        "transition": Choice("cdt", "tldt"),
        "eta": Choice(1e-3, 1e-2, 1e-1),
        "recall_cost": Choice(0.0, 1.5, 3.0),
        "head_rate": Choice(1e-3, 5e-3),
    },
    search="grid",
)

if __name__ == "__main__":
    run_script(sweep)
