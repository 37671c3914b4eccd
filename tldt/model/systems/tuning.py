"""Tuning on the examples: its settings, and its loop over low-rank changes to the encoder's top layers."""

import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

import torch
from torch import Tensor

from tldt.core import Settings, setting
from tldt.data.episodes.k_shot import shuffled
from tldt.data.text import Sentence, Words
from tldt.model.encoder.embedder import Embedder
from tldt.model.training.gradients import clip_gradients

RANK = 16
BATCH = 8


class TuningSettings(Settings):
    """Of tuning on the examples."""

    tune: bool = setting(False, "Adapting also trains on the examples, which is slower", shapes_data=True)
    tune_layers: int = setting(
        4, "It changes at most this many of the top layers", ge=1, when=lambda tune: tune
    )
    tune_rate: float = setting(1e-3, "Its learning rate", gt=0, when=lambda tune: tune)
    tune_effort: float = setting(
        5.0,
        "It makes this many updates, times the number of examples to the power 0.6",
        gt=0,
        when=lambda tune: tune,
    )


def update_count(settings: TuningSettings, examples: int) -> int:
    """More examples get more updates, and fewer passes each."""
    return max(1, round(settings.tune_effort * examples**0.6))


@contextmanager
def frozen_layers_once(embedder: Embedder) -> Iterator[None]:
    """Inside the block, the layers below the tuned ones read each sentence only once."""
    encoder = embedder.encoder
    assert encoder is not None
    known: dict[Words, Tensor] = {}

    def states(sentences: Sequence[Words]) -> list[Tensor]:
        if new := [words for words in dict.fromkeys(sentences) if words not in known]:
            known.update(zip(new, (rows.cpu() for rows in encoder.frozen_states(new)), strict=True))
        return [known[words] for words in sentences]

    embedder.cache = states
    try:
        yield
    finally:
        embedder.cache = None


def train(
    parameters: list[torch.nn.Parameter],
    loss: Callable[[list[Sentence]], Tensor],
    support: Sequence[Sentence],
    settings: TuningSettings,
    track: Callable[[range], Iterable[int]],
) -> None:
    """Adam on batches of the support, at a rate that rises and then falls. `track` shows the progress."""
    updates, rng = update_count(settings, len(support)), random.Random(0)
    optimiser = torch.optim.Adam(parameters, betas=(0.9, 0.98), fused=True)
    waiting: list[Sentence] = []
    for update in track(range(updates)):
        if len(waiting) < BATCH:
            waiting += shuffled(support, rng)
        batch, waiting = waiting[:BATCH], waiting[BATCH:]
        optimiser.param_groups[0]["lr"] = settings.tune_rate * min((update + 1) / 4, 1 - update / updates)
        optimiser.zero_grad()
        loss(batch).backward(inputs=parameters)
        clip_gradients(parameters, 1.0)
        optimiser.step()
