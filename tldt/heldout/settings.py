"""What a sweep of pre-training can choose."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from tldt.core import Parameter, UserError, declared
from tldt.core.removed import unknown_parameter
from tldt.fewshot import config as configs
from tldt.fewshot.config import FewShotConfig
from tldt.model.emissions.named import Named
from tldt.model.systems.tuning import TuningSettings
from tldt.pretraining import recipes
from tldt.pretraining.settings import PretrainingSettings
from tldt.sweep.study import Config, Value

_OF_PRETRAINING = [name for name in declared(PretrainingSettings) if name.startswith("pretrain")]
_NAMES = (
    *("encoder", "layer", "precision", *_OF_PRETRAINING, "allow_seen", "queries"),
    *declared(Named.Settings),
    *declared(TuningSettings),
)
_BASE = recipes.RECIPES["base"]
_DEFAULTS: Config = _BASE.settings | _BASE.tagging | recipes.UNTRAINED | {"queries": 200}


@cache
def parameters() -> dict[str, Parameter]:
    """Return the study's parameters. Their defaults are those of the first step of `base`."""
    known = FewShotConfig.parameters()
    found = {name: replace(known[name], default=_DEFAULTS.get(name, known[name].default)) for name in _NAMES}
    meaning = "Sentences of each domain that are scored, for validation and again for test"
    return found | {"queries": replace(found["queries"], meaning=meaning)}


def active(given: Mapping[str, Value]) -> set[str]:
    """Return the parameters that have an effect."""
    return FewShotConfig.active({**_DEFAULTS, **given}).intersection(_NAMES)


def parse(given: Mapping[str, Value]) -> FewShotConfig:
    """Check the study's parameters, and add what every ready model has in common."""
    for name in given.keys() - set(_NAMES):
        raise unknown_parameter(name, parameters())
    if given.get("pretrain") == "none":
        raise UserError("pretrain=none is not allowed here: only a pre-trained model can follow names")
    return configs.parse({**_DEFAULTS, **given})
