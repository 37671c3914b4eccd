"""The backbones, the arms and the space that the main sweeps share."""

from dataclasses import replace

from tldt.fewshot.grids import FAST_GRID, PAPER_EMISSIONS, RULES, TRANSITION_GRID
from tldt.pretraining import recipes
from tldt.sweep import Arm, Choice
from tldt.sweep.search.spec import Candidates
from tldt.sweep.study import Config

# The correlated rule gains nothing, so it is left out.
SPACE = TRANSITION_GRID | {"eta": FAST_GRID["eta"], "scale_free": RULES["scale_free"]}

ROBERTA: Config = {"encoder": "FacebookAI/roberta-base"}
GENERAL: Config = {name: recipes.MODEL[name] for name in ("encoder", "layer", "standardise")}
GENERAL |= {"pretrain": "general", "head_rate": 4e-4}  # Its head is trained already, so it moves slowly.
SMALL: Config = {"encoder": "sentence-transformers/all-MiniLM-L6-v2", "layer": 5}
FROZEN: list[Candidates] = [{**ROBERTA, "layer": Choice(8, 10)}, GENERAL, SMALL]
_TUNED_GENERAL: Config = GENERAL | {"tuned_layers": 4, "encoder_rate": 1e-5, "updates": 400}
_TUNED_SMALL: Config = SMALL | {"tuned_layers": "all", "encoder_rate": 3e-5, "updates": 400}
TUNED: list[Candidates] = [
    {**ROBERTA, "layer": 10, "tuned_layers": 4, "encoder_rate": 3e-5, "updates": 400},
    {**ROBERTA, "layer": 12, "tuned_layers": "all", "encoder_rate": 1e-5, "updates": 400},
    {**_TUNED_GENERAL, "tuned_layers": Choice(4, "all"), "encoder_rate": Choice(1e-5, 3e-5)},
]

# The second spare domain is among the corpora of `general`, so it cannot validate here.
_SEARCHING: Config = {"spare_domains": 1, "keep_best": True, "patience": 2}
_SEARCHING |= {"tuned_layers": 0, "updates": 200, "batch_size": 1}
_NAMED: Config = {name: recipes.MODEL[name] for name in ("emission", "thin_support")}
# Pre-training has taught the emission where entities begin and end, so transitions count for little.
_NAMED |= {"recall_cost": 1.0, "shrink": 0.8}
# A benchmark's text is dense with entities, and its support sets show every type.
_NAMED |= {"penalty": 0.2, "names_head_start": 1.0}
# Arms run in this order, so a sweep that is stopped early has the strongest.
ARMS = {
    "named": Arm(fixed=_SEARCHING | _NAMED, backbones=[GENERAL]),
    **{name: Arm(fixed=_SEARCHING | {"emission": name}) for name in ("ridge", *PAPER_EMISSIONS)},
    # The halving drops the small encoder early, and `--within` needs it to have a score.
    "small": Arm(fixed=_SEARCHING | {"emission": "ridge"}, backbones=[SMALL]),
}
TUNED_ARMS = ARMS | {
    "named": replace(ARMS["named"], backbones=[GENERAL, _TUNED_GENERAL]),
    "small": replace(ARMS["small"], backbones=[SMALL, _TUNED_SMALL]),
}
