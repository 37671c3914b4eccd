"""A first sweep: the bundled sample corpus and a small encoder, in about three minutes on two cores."""

from tldt.cli import run_script
from tldt.fewshot.study import FewShotStudy
from tldt.sweep import Choice, Sweep

sweep = Sweep(
    name="demo",
    study=FewShotStudy,
    benchmark="sample",
    fixed={"encoder": "sentence-transformers/all-MiniLM-L6-v2", "layer": 4, "updates": 100, "episodes": 40},
    space={
        "emission": Choice("mnet", "wpz", "tapnet"),
        "transition": Choice("cdt", "lip", "tldt"),
        "J": Choice(1, 3, 5),
        "delta": Choice(0.1, 0.3, 0.5),
        "eta": Choice(1e-3, 1e-2, 1e-1),
        "alpha": Choice(1e-2, 1e-1),
    },
    configs=16,
    seeds=2,
)

if __name__ == "__main__":
    run_script(sweep)
