"""Fine-tuning: AdamW with a linearly falling rate, and for each validation set its lowest-loss epoch.

Validation does not touch training, so one run gives the checkpoints of several validation sets, each
exactly as a run of its own would.
"""

import math
import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

import tldt.core.checkpoints
from tldt.crosslingual.config import CrossLingualSettings
from tldt.crosslingual.scores import Scores, score
from tldt.data.episodes.k_shot import shuffled
from tldt.data.scoring.counts import Counts
from tldt.data.text import Sentence, Words
from tldt.model.classifier.network import Classifier
from tldt.model.systems.base import lengths_of, words_of
from tldt.model.training import snapshots
from tldt.model.training.gradients import clip_gradients, require_finite

_CLIP = 1.0
_UPDATES_PER_LOSS_POINT = 10

States = dict[Words, Tensor]


@dataclass
class BestEpoch:
    """The best epoch so far on one validation set."""

    epoch: int = 0
    loss: float = math.inf
    weights: dict[str, Tensor] = field(default_factory=dict)
    history: list[tuple[float, Scores]] = field(default_factory=list)
    """The loss and the scores after each epoch."""

    def state(self) -> dict[str, Any]:
        """As plain values and tensors."""
        return vars(self) | {"history": [(loss, each.by_type, each.accuracy) for loss, each in self.history]}

    @classmethod
    def from_state(cls, state: dict[str, Any]) -> "BestEpoch":
        """The inverse of `state`."""
        history = [
            (loss, Scores({label: Counts(*each) for label, each in by_type.items()}, accuracy))
            for loss, by_type, accuracy in state["history"]
        ]
        return cls(state["epoch"], state["loss"], state["weights"], history)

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
    settings: CrossLingualSettings,
    training: Sequence[Sentence],
    validation: Mapping[str, Sequence[Sentence]],
    seed: int,
    known: States | None = None,
) -> tuple[dict[str, BestEpoch], list[tuple[int, float]]]:
    """The checkpoints by validation set, and the training loss. `known` holds a frozen encoder's states."""
    parameters = list(model.learned().values())
    optimiser = torch.optim.AdamW(parameters, lr=settings.learning_rate, weight_decay=0, fused=True)
    updates = settings.epochs * math.ceil(len(training) / settings.batch_size)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda update: 1 - update / updates)
    rng = random.Random(f"fine-tuning {seed}")
    checkpoints = {name: BestEpoch() for name in validation}
    losses: list[float] = []
    per_epoch, recovery = updates // settings.epochs, tldt.core.checkpoints.current()

    def snapshot() -> bytes:
        best = {name: each.state() for name, each in checkpoints.items()}
        trained = {name: parameter.data for name, parameter in model.learned().items()}
        states = optimiser.state_dict(), schedule.state_dict(), snapshots.random_state(model.device)
        return snapshots.pack((losses, best, trained, *states))

    if recovery.saved:
        losses, best, trained, moments, rates, randomness = snapshots.unpack(recovery.saved)
        checkpoints = {name: BestEpoch.from_state(state) for name, state in best.items()}
        model.load_state_dict(trained, strict=False)
        optimiser.load_state_dict(moments)
        schedule.load_state_dict(rates)
        snapshots.set_random_state(randomness, model.device)

    for epoch in range(1, settings.epochs + 1):
        order = list(shuffled(training, rng))
        if len(losses) >= epoch * per_epoch:
            continue
        watching = {
            name: each for name, each in checkpoints.items() if not each.has_stopped(settings.patience)
        }
        if not watching:
            break
        model.train()
        for start in range(len(losses) % per_epoch * settings.batch_size, len(order), settings.batch_size):
            recovery.offer(snapshot)
            batch = order[start : start + settings.batch_size]
            loss = cross_entropy(model(words_of(batch), known), model.tag_set.encode(batch, model.device))
            loss.backward()
            norm = clip_gradients(parameters, _CLIP)
            losses.append(loss.item())
            require_finite(norm + losses[-1], len(losses))
            optimiser.step()
            optimiser.zero_grad()
            schedule.step()

        weights: dict[str, Tensor] = {}
        for name, checkpoint in watching.items():
            mean_loss, tags = predict(model, validation[name], known)
            require_finite(mean_loss, len(losses))
            checkpoint.history.append((mean_loss, score(validation[name], tags)))
            if mean_loss < checkpoint.loss:
                weights = weights or {
                    key: p.detach().to("cpu", copy=True) for key, p in model.learned().items()
                }
                checkpoint.epoch, checkpoint.loss, checkpoint.weights = epoch, mean_loss, weights
    step = _UPDATES_PER_LOSS_POINT
    curve = [(min(i + step, len(losses)), fmean(losses[i : i + step])) for i in range(0, len(losses), step)]
    return checkpoints, curve
