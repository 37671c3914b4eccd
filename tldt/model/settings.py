"""Every parameter of a few-shot model. The defaults are the `fast` preset."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

Count = Annotated[int, Field(ge=1, strict=True)]
Rate = Annotated[float, Field(gt=0, allow_inf_nan=False)]


class ModelSettings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    encoder: str = "google-bert/bert-base-uncased"
    layer: Count = 8
    tuned_layers: Annotated[int, Field(ge=0, strict=True)] | Literal["all"] = 0
    precision: Literal["auto", "fp32", "bf16"] = "auto"
    pooling: Literal["first", "mean"] = "first"
    head: bool = True
    standardise: bool = False
    dropout: Annotated[float, Field(ge=0, lt=1)] = 0.2

    system: str = "crf"
    emission: str = "wpz"
    transition: str = "tldt"
    pairwise: bool = False
    recall_cost: Annotated[float, Field(ge=0, allow_inf_nan=False)] = 0.0
    constrained: bool = False
    shrink: Annotated[float, Field(ge=0, lt=1)] = 0.0

    sharing: bool = False
    context: bool = False
    prior: Annotated[float, Field(ge=0, le=1)] = 0.0
    typer: Literal["none", "examples", "names"] = "none"
    sharpen: Rate = 1.0

    J: Count = 3
    delta: Rate = 0.3
    alpha: Rate = 0.1
    features: Literal["all", "parameter+gradient", "parameter+distance", "gradient+distance"] = "all"
    support_loss: Literal["mean", "sum"] = "mean"
    steps: Count | Literal["best"] = 1

    fit_steps: Count = 10
    fit_rate: Rate = 0.01

    encoder_rate: Rate = 1e-5
    head_rate: Rate = 5e-4
    emission_rate: Rate = 0.01
    eta: Rate = 0.02
