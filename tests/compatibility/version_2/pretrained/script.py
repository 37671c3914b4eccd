"""The sweep that wrote this folder."""

from tldt.fewshot.study import FewShotStudy
from tldt.sweep import Sweep

fixed = {"encoder": "google/bert_uncased_L-2_H-128_A-2", "layer": 2, "precision": "fp32", "shots": 2}
fixed |= {"queries": 6, "updates": 12, "episodes": 4, "check_every": 6, "check_episodes": 2}
fixed |= {"emission": "named", "pooling": "mean", "standardise": True, "transition": "none"}
fixed |= {"pretrain": "written", "pretrain_updates": 40, "pretrain_layers": 1, "pretrain_rank": 4}
sweep = Sweep(name="pretrained", study=FewShotStudy, benchmark="sample", fixed=fixed)
