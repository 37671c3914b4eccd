"""A cross-lingual configuration: its parameters, and which of them have an effect.

The few-shot model's own parameters take the prefix `fewshot.`, since some of them, such as `dropout`
and `batch_size`, mean something else in fine-tuning.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from tldt.errors import UserError, unknown
from tldt.fewshot import config as fewshot_configs
from tldt.fewshot.config import FewShotConfig
from tldt.model.settings import Count, Rate
from tldt.sweep.study import Config, Value
from tldt.validation import validated

OWN, BPE = "own", "bpe"
PREFIX = "fewshot."

_SHARED_WITH_FEWSHOT = ("encoder", "precision", "shots")
_ALWAYS = ("method", "encoder", "precision", "train", "train_sentences", "validation_sentences")
_FINE_TUNING = ("tokenizer", "frozen", "epochs", "batch_size", "learning_rate", "dropout", "patience")


class Settings(BaseModel):
    """The defaults are those of Mukherjee (2022), and Hugging Face's `Trainer`'s where that is silent."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    method: Literal["finetune", "fewshot"] = "finetune"
    encoder: str = "google-bert/bert-base-multilingual-cased"
    precision: Literal["auto", "fp32", "bf16"] = "auto"
    train: str
    """Language codes joined by +."""
    validate_on: Literal["target", "source"] = "target"
    train_sentences: Count | Literal["all"] = "all"
    validation_sentences: Count | Literal["all"] = "all"

    tokenizer: str = OWN
    bpe_size: Annotated[int, Field(ge=300, strict=True)] = 30_000
    bpe_text: str = ""
    """A file of plain text. Without one, BPE learns from the target's training split."""
    frozen: bool = False
    epochs: Count = 7
    batch_size: Count = 16
    learning_rate: Rate = 5e-5
    dropout: Annotated[float, Field(ge=0, lt=1)] | Literal["own"] = "own"
    patience: Count | Literal["none"] = "none"
    attention_sentences: Count = 200
    view_sentence: str = ""

    shots: Count = 5
    supports: Count = 20

    @property
    def languages(self) -> list[str]:
        return self.train.split("+")


@dataclass(frozen=True)
class Parsed:
    settings: Settings
    fewshot: FewShotConfig


NAMES = (
    *Settings.model_fields,
    *(PREFIX + name for name in FewShotConfig.model_fields if name not in _SHARED_WITH_FEWSHOT),
)
SWITCHES = (
    *("method", "train", "tokenizer", "frozen"),
    *(name if name in _SHARED_WITH_FEWSHOT else PREFIX + name for name in fewshot_configs.SWITCHES),
)


def parse(parameters: Mapping[str, Value], target: str) -> Parsed:
    for name in parameters:
        if name not in NAMES:
            raise unknown("parameter", name, NAMES)
    own = {name: value for name, value in parameters.items() if not name.startswith(PREFIX)}
    settings = validated(Settings, {"train": target, **own})
    languages = settings.languages
    if not all(languages) or len(set(languages)) < len(languages):
        raise UserError(f"train={settings.train!r} is not allowed: join different languages with +, as hi+ar")
    if settings.tokenizer == settings.encoder:
        settings = settings.model_copy(update={"tokenizer": OWN})
    shared = {name: getattr(settings, name) for name in _SHARED_WITH_FEWSHOT}
    try:
        return Parsed(settings, fewshot_configs.parse(_fewshot_part(parameters) | shared))
    except UserError as error:
        raise UserError(f"{PREFIX}*: {error}") from None


def resolve(parameters: Mapping[str, Value], target: str) -> Config:
    parsed = parse(parameters, target)
    values = parsed.settings.model_dump()
    values |= {PREFIX + name: value for name, value in parsed.fewshot.model_dump().items()}
    active = active_names(parameters, target) - {PREFIX + "preset"}
    return {name: values[name] for name in NAMES if name in active}


def active_names(parameters: Mapping[str, Value], target: str) -> set[str]:
    names = set(_ALWAYS)
    if parameters.get("train", target) != target:
        names.add("validate_on")
    if parameters.get("method") == "fewshot":
        shots = {"shots": parameters["shots"]} if "shots" in parameters else {}
        inner = fewshot_configs.active_names(_fewshot_part(parameters) | shots)
        return names | {"shots", "supports"} | {PREFIX + name for name in inner}
    names.update(_FINE_TUNING)
    if parameters.get("tokenizer") == BPE:
        names.update(("bpe_size", "bpe_text"))
    if not parameters.get("frozen"):  # A frozen encoder attends as it did before.
        names.update(("attention_sentences", "view_sentence"))
    return names


def _fewshot_part(parameters: Mapping[str, Value]) -> dict[str, Value]:
    return {name.removeprefix(PREFIX): value for name, value in parameters.items() if name.startswith(PREFIX)}
