"""The sweep that wrote this folder. It leaves the model to the defaults."""

from tldt.fewshot.study import FewShotStudy
from tldt.sweep import Arm, Choice, Sweep

fixed = {"encoder": "google/bert_uncased_L-2_H-128_A-2", "layer": 2, "precision": "fp32", "queries": 6}
fixed |= {"updates": 12, "episodes": 4, "check_every": 6, "check_episodes": 2}
sweep = Sweep(
    name="sweep",
    study=FewShotStudy,
    benchmark="sample",
    fixed=fixed,
    fixed_if_new={"spare_domains": 2},
    arms={
        "tldt": Arm(fixed={"shots": 2}, space={"J": Choice(1, 3), "scale_free": Choice(False, True)}),
        "one-shot": Arm(fixed={"shots": 1, "emission": "ridge"}),
        "span_ner": Arm(fixed={"shots": 2, "system": "span_ner"}),
    },
    search="grid",
)
