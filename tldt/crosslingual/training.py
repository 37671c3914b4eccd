"""Fine-tuning: AdamW with a linearly falling rate, and for each validation set its lowest-loss epoch.

Validation does not touch training, so one run gives the checkpoints of several validation sets, each
exactly as a run of its own would.
"""

import math
import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from tldt.crosslingual.classifier import Classifier
from tldt.crosslingual.config import Settings
from tldt.crosslingual.scores import Scores, score
from tldt.data.episodes import shuffled
from tldt.data.sentence import Sentence
from tldt.model.pieces import Words
from tldt.model.systems.base import lengths_of, words_of

_CLIP = 1.0
_UPDATES_PER_LOSS_POINT = 10

States = dict[Words, Tensor]


@dataclass
class Checkpoint:
    """The best epoch so far on one validation set."""

    epoch: int = 0
    loss: float = math.inf
    weights: dict[str, Tensor] = field(default_factory=dict)
    history: list[tuple[float, Scores]] = field(default_factory=list)
    """The loss and the scores after each epoch."""

    def has_stopped(self, patience: int | str) -> bool:
        return isinstance(patience, int) and len(self.history) - self.epoch >= patience


@torch.no_grad()
def predict(
    model: Classifier, sentences: Sequence[Sentence], known: States | None
) -> tuple[float, list[list[str]]]:
    """The mean loss per word, and the tags."""
    model.eval()
    words = words_of(sentences)
    logits = model(words, known)
    loss = cross_entropy(logits, model.tag_set.encode(sentences, model.device)).item()
    return loss, model.tag_set.decode(logits.argmax(dim=1), lengths_of(words))


def fine_tune(
    model: Classifier,
    settings: Settings,
    training: Sequence[Sentence],
    validation: Mapping[str, Sequence[Sentence]],
    seed: int,
    known: States | None = None,
) -> tuple[dict[str, Checkpoint], list[tuple[int, float]]]:
    """The checkpoints by validation set, and the training loss. `known` holds a frozen encoder's states."""
    parameters = list(model.learned().values())
    optimiser = torch.optim.AdamW(parameters, lr=settings.learning_rate, weight_decay=0, fused=True)
    updates = settings.epochs * math.ceil(len(training) / settings.batch_size)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda update: 1 - update / updates)
    rng = random.Random(f"fine-tuning {seed}")
    checkpoints = {name: Checkpoint() for name in validation}
    losses: list[float] = []
    for epoch in range(1, settings.epochs + 1):
        watching = {
            name: each for name, each in checkpoints.items() if not each.has_stopped(settings.patience)
        }
        if not watching:
            break
        model.train()
        order = list(shuffled(training, rng))
        for start in range(0, len(order), settings.batch_size):
            batch = order[start : start + settings.batch_size]
            loss = cross_entropy(model(words_of(batch), known), model.tag_set.encode(batch, model.device))
            loss.backward()
            norm = torch.nn.utils.clip_grad_norm_(parameters, _CLIP).item()
            losses.append(loss.item())
            _require_finite(norm + losses[-1], len(losses))
            optimiser.step()
            optimiser.zero_grad()
            schedule.step()

        weights: dict[str, Tensor] = {}
        for name, checkpoint in watching.items():
            mean_loss, tags = predict(model, validation[name], known)
            _require_finite(mean_loss, len(losses))
            checkpoint.history.append((mean_loss, score(validation[name], tags)))
            if mean_loss < checkpoint.loss:
                weights = weights or {
                    key: p.detach().to("cpu", copy=True) for key, p in model.learned().items()
                }
                checkpoint.epoch, checkpoint.loss, checkpoint.weights = epoch, mean_loss, weights
    step = _UPDATES_PER_LOSS_POINT
    curve = [(min(i + step, len(losses)), fmean(losses[i : i + step])) for i in range(0, len(losses), step)]
    return checkpoints, curve


def _require_finite(value: float, update: int) -> None:
    if not math.isfinite(value):
        raise FloatingPointError(f"diverged: the loss or its gradient is not finite at update {update}")
