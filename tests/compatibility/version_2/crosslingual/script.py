"""The sweep that wrote this folder. Its corpora are model-written and model-labelled.
Its encoder has random weights.
"""

from tldt.crosslingual.study import CrossLingualStudy
from tldt.sweep import Arm, Sweep

fine_tuning = {"epochs": 8, "learning_rate": 5e-3, "attention_sentences": 4}
few_shot = {"method": "fewshot", "train": "hi+no", "validate_on": "source", "shots": 2, "supports": 3}
few_shot |= {"fewshot.layer": 2, "fewshot.updates": 4, "fewshot.queries": 4, "fewshot.episodes": 4}
sweep = Sweep(
    name="crosslingual",
    study=CrossLingualStudy,
    benchmark="languages.yaml",
    fixed={"encoder": "./encoder", "precision": "fp32"},
    arms={
        "ur": Arm(fixed=fine_tuning),
        "few": Arm(fixed=few_shot),
    },
)
