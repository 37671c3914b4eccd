"""One update of a system's weights, from a batch of episodes."""

import math
from collections.abc import Sequence

import torch
from torch import Tensor, nn

from tldt.data.episodes import Episode
from tldt.model.devices import CPU
from tldt.model.systems import System


def backpropagate(system: System, episodes: Sequence[Episode]) -> list[float]:
    """Add the gradient of the episodes' mean loss, and return each one's loss."""
    embedder = system.embedder
    if embedder.device != CPU and not vars(system.settings)["pairwise"]:
        # One episode is too little to fill a GPU. The pairs of one are more than enough.
        with embedder.remembering(words for episode in episodes for words in system.texts(episode)):
            losses = torch.stack([system.loss(episode) for episode in episodes])
        losses.mean().backward()
        return losses.tolist()
    values = []
    for episode in episodes:
        loss = system.loss(episode)
        (loss / len(episodes)).backward()
        values.append(loss.item())
    return values


def clip_gradients(parameters: Sequence[nn.Parameter], most: float) -> float:
    """Scale the gradients to a norm of at most `most`, and return their norm. Each device syncs once."""
    by_device: dict[torch.device, list[Tensor]] = {}
    for parameter in parameters:
        if parameter.grad is not None:
            by_device.setdefault(parameter.device, []).append(parameter.grad)
    norm = math.hypot(*(nn.utils.get_total_norm(group).item() for group in by_device.values()))
    if (factor := (most / (torch.tensor(norm) + 1e-6)).item()) < 1:
        for group in by_device.values():
            torch._foreach_mul_(group, factor)
    return norm


def require_finite(value: float, update: int) -> None:
    """Fails the trial if its training has diverged."""
    if not math.isfinite(value):
        raise FloatingPointError(f"diverged: the loss or its gradient is not finite at update {update}")
