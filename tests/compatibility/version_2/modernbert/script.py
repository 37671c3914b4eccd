"""The sweep that wrote this folder. Its encoder has random weights."""

from tldt.fewshot.study import FewShotStudy
from tldt.sweep import Sweep

fixed = {"encoder": "./encoder", "layer": 2, "precision": "fp32", "shots": 2}
fixed |= {"queries": 6, "updates": 12, "episodes": 4, "check_every": 6, "check_episodes": 2}
sweep = Sweep(name="modernbert", study=FewShotStudy, benchmark="sample", fixed=fixed)
