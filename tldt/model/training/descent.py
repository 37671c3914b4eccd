"""Updates by one of torch's optimisers, with clipped gradients."""

import math
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import torch
from torch import nn

from tldt.model.training import snapshots
from tldt.model.training.loop import ResumableTrainee, Weights


class GradientTrainee(ResumableTrainee):
    """Trains the parameters of `optimiser`. A subclass defines `backpropagate`, and perhaps `rate_factor`."""

    def __init__(self, model: nn.Module, optimiser: torch.optim.Optimizer, clip: float) -> None:
        self._model, self._optimiser, self._clip = model, optimiser, clip
        self._rates = [group["lr"] for group in optimiser.param_groups]
        self._parameters = [each for group in optimiser.param_groups for each in group["params"]]
        self._device = max((each.device for each in self._parameters), key=lambda each: each.type == "cuda")
        tables = (each for each in model.modules() if isinstance(each, nn.Embedding) and not each.sparse)
        self._tables = [each for each in tables if each.weight.requires_grad and each.weight.is_cpu]

    @abstractmethod
    def backpropagate(self, index: int) -> float:
        """Compute the gradient for this update, and return its loss."""

    def rate_factor(self, index: int) -> float:
        """Return what each learning rate is multiplied by in this update."""
        return 1.0

    def update(self, index: int) -> float:
        for group, rate in zip(self._optimiser.param_groups, self._rates, strict=True):
            group["lr"] = rate * self.rate_factor(index)
        self._optimiser.zero_grad()
        with _summed_sparsely(self._tables):
            loss = self.backpropagate(index)
        norm = self._clip_gradients()
        self._optimiser.step()
        return loss if math.isfinite(norm) else math.nan

    def _clip_gradients(self) -> float:
        """Clip by device. With weights on two, `clip_grad_norm_` waits for the GPU once for each tensor."""
        by_device: dict[torch.device, list[nn.Parameter]] = {}
        for parameter in self._parameters:
            by_device.setdefault(parameter.device, []).append(parameter)
        gradients = ([each.grad for each in group if each.grad is not None] for group in by_device.values())
        norm = math.hypot(*(nn.utils.get_total_norm(group).item() for group in gradients))
        if norm > self._clip:
            for group in by_device.values():
                nn.utils.clip_grads_with_norm_(group, self._clip, torch.tensor(norm))
        return norm

    def weights(self) -> Weights:
        trained = ((name, each) for name, each in self._model.named_parameters() if each.requires_grad)
        return {name: each.detach().to("cpu", copy=True) for name, each in trained}

    def load_weights(self, weights: Weights) -> None:
        self._model.load_state_dict(weights, strict=False)

    def state(self) -> dict[str, Any]:
        return {"optimiser": self._optimiser.state_dict(), "random": snapshots.random_state(self._device)}

    def load_state(self, state: dict[str, Any]) -> None:
        self._optimiser.load_state_dict(state["optimiser"])
        if state["random"]:
            snapshots.set_random_state(state["random"], self._device)


@contextmanager
def _summed_sparsely(tables: Sequence[nn.Embedding]) -> Iterator[None]:
    """Build each table's whole gradient once. A CPU reads many small batches, and each would build one."""
    for table in tables:
        table.sparse = True
    try:
        yield
    finally:
        for table in tables:
            table.sparse = False
            if table.weight.grad is not None:
                table.weight.grad = table.weight.grad.to_dense()
