"""Guards on a training run's gradients."""

import math
from collections.abc import Sequence

import torch
from torch import Tensor, nn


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
