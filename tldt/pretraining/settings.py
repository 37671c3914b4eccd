"""The parameters of pre-training, and the encoder that they describe."""

from functools import cache
from pathlib import Path

from torch import Tensor

from tldt.core import UnavailableError, UserError, setting
from tldt.model.encoder.devices import settled_precision
from tldt.model.encoder.embedder import EmbedderSettings
from tldt.model.encoder.seen import SENTENCES, sentence_hashes
from tldt.model.encoder.source import EncoderSource
from tldt.pretraining.mixture import load_mixture
from tldt.pretraining.run import Pretraining
from tldt.tagging.folder import BASE, ModelFolder


def _trains(pretrain: str) -> bool:
    return pretrain not in ("none", BASE)


class PretrainingSettings(EmbedderSettings):
    """Configurations that agree in these share one run."""

    pretrain: str = setting(
        "none",
        "Corpora or labelled files to pre-train on, as in `written*3+hwu`, or `base` for the ready model",
        shapes_data=True,
    )
    pretrain_updates: int = setting(2000, "Its updates", ge=1, when=_trains, shapes_data=True)
    pretrain_layers: int = setting(
        5, "It changes at most this many of the top layers", ge=1, when=_trains, shapes_data=True
    )
    pretrain_rank: int = setting(32, "The rank of those changes", ge=1, when=_trains, shapes_data=True)
    pretrain_rate: float = setting(1e-3, "Their learning rate", gt=0, when=_trains, shapes_data=True)
    allow_seen: bool = setting(
        False,
        "Score a test domain although pre-training has seen it. The scores are then marked",
        when=lambda pretrain: pretrain != "none",
        shapes_data=True,
    )


def pretrained(
    settings: PretrainingSettings,
    source: EncoderSource,
    data_dir: Path | None,
    auto: str,
    folder: Path | None,
) -> EncoderSource:
    """The encoder after pre-training, if there is any. `auto` is what that precision means for stages."""
    if settings.pretrain == "none":
        return source
    if settings.pretrain != BASE:
        if source.layer_groups:
            raise UnavailableError(
                f"pretrain: the layers of {source.name} share their weights, so none can change alone"
            )
        return planned_run(settings, source, data_dir, auto).result(folder)
    base = ModelFolder.open(BASE, ready=True)
    wanted = {name: base.manifest["settings"][name] for name in ("encoder", "layer")}
    if (ready := base.encoder()).name != source.name or settings.layer != wanted["layer"]:
        raise UserError(
            f"pretrain=base needs {' and '.join(f'{name}={value}' for name, value in wanted.items())}"
        )
    return ready


@cache
def seen_sentences(pretrain: str, data_dir: Path | None) -> Tensor:
    """Their hashes, known before the run."""
    if pretrain != BASE:
        return sentence_hashes(load_mixture(pretrain, data_dir).sentences())
    result = ModelFolder.open(BASE, ready=True).encoder().pretrained
    assert result is not None
    return result.load()[0][SENTENCES]


def planned_run(
    settings: PretrainingSettings, source: EncoderSource, data_dir: Path | None, auto: str
) -> Pretraining:
    """The run that `settings` describe."""
    return Pretraining(
        source=source,
        mixture=load_mixture(settings.pretrain, data_dir),
        layer=settings.layer,
        layers=min(settings.pretrain_layers, settings.layer),
        rank=settings.pretrain_rank,
        rate=settings.pretrain_rate,
        updates=settings.pretrain_updates,
        precision=settled_precision(settings.precision, auto),
        asked_precision=settings.precision,
    )
