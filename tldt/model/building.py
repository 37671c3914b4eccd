"""Put a system together from its settings."""

from collections.abc import Sequence

from tldt.errors import UserError
from tldt.model.devices import choose_device
from tldt.model.embedder import Embedder, FrozenStates
from tldt.model.encoder import Encoder
from tldt.model.features import FrozenPart
from tldt.model.settings import ModelSettings
from tldt.model.source import EncoderSource
from tldt.model.systems import SYSTEMS, System


def frozen_part(settings: ModelSettings, source: EncoderSource) -> FrozenPart | None:
    """The layers whose output can be cached, if there are any."""
    if settings.layer > source.layers:
        raise UserError(f"layer={settings.layer} is too deep: {source.name} has {source.layers} layers")
    tuned = settings.tuned_layers
    if settings.pairwise or tuned == "all" or tuned == settings.layer:
        return None
    pooling = "first" if tuned else settings.pooling  # pieces are pooled above the tuned layers
    return FrozenPart(source, settings.layer - tuned, tuned > 0, settings.precision, pooling)


def build_system(
    settings: ModelSettings, source: EncoderSource, *, source_types: Sequence[str], cache: FrozenStates | None
) -> System:
    """Without a `cache`, the system encodes each sentence that it is given."""
    embedder = Embedder(settings, source.width, encoder=None, cache=cache)
    system = SYSTEMS[settings.system](settings, embedder, source_types)
    # Last, because loading it draws random numbers: the rest starts the same with or without it.
    if cache is None or settings.tuned_layers != 0:
        embedder.encoder = Encoder(
            source.folder(),
            layer=settings.layer,
            tuned_layers=settings.tuned_layers,
            precision=settings.precision,
            pooling=settings.pooling,
        )
    return system.to(choose_device()).eval()
