"""A few-shot configuration: its parameters, its presets, and which parameters have an effect."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any, Literal

from pydantic import Field, create_model

from tldt.data.episodes import DEFAULT_QUERIES
from tldt.errors import UserError, unknown
from tldt.model.emissions import EMISSIONS
from tldt.model.settings import Count, ModelSettings, Rate
from tldt.model.systems import SYSTEMS
from tldt.model.transitions import TRANSITIONS
from tldt.sweep.study import Config, Value
from tldt.validation import validated

PRESETS: dict[str, Config] = {
    "fast": {},
    "paper": {
        "layer": 12,
        "tuned_layers": "all",
        "head": False,
        "support_loss": "sum",
        "eta": 1e-3,
        "alpha": 1e-2,
        "fit_rate": 1e-3,
        "updates": 6000,
        "batch_size": 4,
        "check_every": 100,
        "check_episodes": 100,
        "patience": 5,
    },
}

SWITCHES = (
    "preset",
    "system",
    "emission",
    "transition",
    "tuned_layers",
    "head",
    "features",
    "J",
    "typer",
    "shots",
)

_ALWAYS = frozenset({"encoder", "layer", "tuned_layers", "precision", "pooling", "head", "system"})


class FewShotConfig(ModelSettings):
    preset: Literal["fast", "paper"] = "fast"
    shots: Count = 5
    queries: Count = DEFAULT_QUERIES
    episodes: Count = 100
    updates: Annotated[int, Field(ge=3, strict=True)] = 200
    batch_size: Count = 1
    thin_support: bool = False
    clip: Rate = 5.0
    check_every: Count = 50
    check_episodes: Count = 25
    patience: Count = 4


def config_class() -> type[FewShotConfig]:
    """`FewShotConfig`, with the options of the user's own emissions and transitions."""
    declared = [
        *(part.options for part in EMISSIONS.values()),
        *(part.options for part in TRANSITIONS.values()),
    ]
    return _with_options(tuple(option for options in declared for option in options.items()))


@cache
def _with_options(options: tuple[tuple[str, Value], ...]) -> type[FewShotConfig]:
    fields: dict[str, Any] = {}
    for name, default in options:
        field = (type(default), default)
        if name in FewShotConfig.model_fields or fields.setdefault(name, field) != field:
            raise UserError(f"the option {name!r} is a parameter already: give yours another name")
    return create_model("FewShotConfig", __base__=FewShotConfig, **fields) if fields else FewShotConfig


def parse(parameters: Mapping[str, Value]) -> FewShotConfig:
    config = validated(config_class(), _with_preset(parameters))
    # Looking a name up refuses an unknown one, even where another setting leaves it idle.
    SYSTEMS[config.system], EMISSIONS[config.emission], TRANSITIONS[config.transition]
    if config.tuned_layers != "all" and config.tuned_layers > config.layer:
        raise UserError(f"tuned_layers={config.tuned_layers} is more than layer={config.layer} leaves")
    return config


def resolve(parameters: Mapping[str, Value]) -> Config:
    """Every parameter that has an effect, and no other. The preset is spelt out, so it is not one."""
    values = parse(parameters).model_dump()
    active = active_names(values) - {"preset"}
    return {name: value for name, value in values.items() if name in active}


def active_names(parameters: Mapping[str, Value]) -> set[str]:
    defaults = {name: field.default for name, field in config_class().model_fields.items()}
    values = defaults | _with_preset(parameters)
    names = set(_ALWAYS) | (FewShotConfig.model_fields.keys() - ModelSettings.model_fields.keys())
    names.update(SYSTEMS[values["system"]].uses)
    if "emission" in names:
        emission, transition = EMISSIONS[values["emission"]], TRANSITIONS[values["transition"]]
        names.update(emission.uses, emission.options, transition.uses, transition.options)
    if values["transition"] == "none":
        names.discard("shrink")
    if values["typer"] == "none":
        names.discard("sharpen")
    if values["shots"] == 1:
        names.discard("thin_support")
    if values["head"]:
        names.update(("dropout", "head_rate", "standardise"))
    if values["tuned_layers"] != 0:
        names.add("encoder_rate")
    if values["J"] == 1 and values["features"] == "gradient+distance":
        names.discard("delta")  # the only step's distance is 0, and its gradient precedes the step
    return names


def _with_preset(parameters: Mapping[str, Value]) -> dict[str, Any]:
    preset = str(parameters.get("preset", "fast"))
    if preset not in PRESETS:
        raise unknown("preset", preset, PRESETS)
    return {**PRESETS[preset], **parameters}
