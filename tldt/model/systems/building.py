"""Put a system together from its settings."""

from collections.abc import Sequence
from functools import cache as cache_result
from functools import partial

import torch
from torch import Tensor

from tldt.core import ImpossibleError
from tldt.model.emissions.named import Named
from tldt.model.encoder.devices import choose_device
from tldt.model.encoder.embedder import Embedder, EmbedderSettings, FrozenStates
from tldt.model.encoder.network import Encoder
from tldt.model.encoder.source import EncoderSource
from tldt.model.systems import SYSTEMS, System
from tldt.model.systems.settings import ModelSettings


def build_system(
    settings: ModelSettings,
    source: EncoderSource,
    *,
    source_types: Sequence[str],
    cache: FrozenStates | None,
    device_name: str | None = None,
) -> System:
    """Build a system. Without a `cache`, the system encodes each sentence that it is given."""
    embedder = Embedder(settings, source.width, cache)
    system = SYSTEMS[settings.system](settings, embedder, source_types)
    runs_encoder = cache is None or settings.tuned_layers != 0
    device = choose_device(device_name, runs_encoder=runs_encoder or system.tunes)
    # Last, because loading it draws random numbers: the rest starts the same with or without it.
    embedder.load_encoder = cache_result(partial(_encoder, settings, source, device))
    if runs_encoder:
        embedder.encoder = embedder.load_encoder()
    if source.pretrained:
        system.load_state_dict(inherited := inherited_state(system, source), strict=False)
        embedder.is_calibrated = "embedder.head.centre" in inherited
    embedder.to(device)
    return system.eval()


def inherited_state(system: System, source: EncoderSource) -> dict[str, Tensor]:
    """The pre-trained weights outside the encoder, if `system` is of the kind that was pre-trained."""
    settings = system.embedder.settings
    is_same = isinstance(getattr(system, "emission", None), Named) and settings.head and settings.standardise
    if not (source.pretrained and is_same):
        return {}
    own = {name for name in system.state_dict() if not name.startswith("embedder.encoder.")}
    return {name: value.float() for name, value in source.pretrained.load()[0].items() if name in own}


def _encoder(settings: ModelSettings, source: EncoderSource, device: torch.device) -> Encoder:
    return Encoder(
        source.folder(),
        layer=settings.layer,
        tuned_layers=settings.tuned_layers,
        precision=settings.precision,
        pooling=settings.pooling,
        device=device,
        pretrained=source.pretrained,
    )


def check_encoder(settings: EmbedderSettings, source: EncoderSource) -> None:
    """Refuse a cut that this encoder cannot make."""
    if settings.layer > source.layers:
        raise ImpossibleError(f"layer={settings.layer} is too deep: {source.name} has {source.layers} layers")
    is_whole = settings.layer == source.layers and settings.tuned_layers in (0, settings.layer, "all")
    if source.layer_groups > 1 and not is_whole:
        raise ImpossibleError(
            f"{source.name} shares its weights in several groups, so it needs layer={source.layers} "
            "and tuned_layers=0 or all"
        )
