"""The sweep that wrote this folder. Its corpora are model-written and model-labelled."""

from tldt.crosslingual.study import CrossLingualStudy
from tldt.sweep import Arm, Sweep

fine_tuning = {"epochs": 5, "learning_rate": 2e-3, "attention_sentences": 4}
few_shot = {"method": "fewshot", "train": "hi+no", "validate_on": "source", "shots": 2, "supports": 3}
few_shot |= {"fewshot.layer": 2, "fewshot.updates": 4, "fewshot.queries": 4, "fewshot.episodes": 4}
sweep = Sweep(
    name="crosslingual",
    study=CrossLingualStudy,
    benchmark="languages.yaml",
    fixed={"encoder": "google/bert_uncased_L-2_H-128_A-2"},
    arms={
        "ur": Arm(fixed=fine_tuning),
        "hi": Arm(fixed=fine_tuning | {"train": "hi"}),
        "few": Arm(fixed=few_shot),
    },
)
