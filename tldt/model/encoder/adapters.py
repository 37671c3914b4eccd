"""Low-rank changes to an encoder's linear layers (Hu et al. 2022). They are small and quick to train."""

from collections.abc import Mapping

import torch
from torch import Tensor, nn
from torch.nn.functional import linear


class LowRank(nn.Module):
    """A frozen linear layer, plus the product of two thin matrices that starts at zero."""

    def __init__(self, base: nn.Linear, rank: int) -> None:
        super().__init__()
        self.base = base
        start = torch.randn(rank, base.in_features) / base.in_features**0.5
        self.down = nn.Parameter(start.to(base.weight.device))
        self.up = nn.Parameter(torch.zeros(base.out_features, rank, device=base.weight.device))

    def forward(self, rows: Tensor) -> Tensor:
        return self.base(rows) + linear(linear(rows, self.down), self.up)


def attach(layer: nn.Module, rank: int) -> None:
    """Give each linear layer inside `layer` a trainable change."""
    for parent in list(layer.modules()):
        for name, child in parent.named_children():
            if isinstance(child, nn.Linear):
                setattr(parent, name, LowRank(child, rank))


@torch.no_grad()
def merge(model: nn.Module, weights: Mapping[str, Tensor], prefix: str) -> None:
    """Add the changes among `weights` to the layers themselves, where they cost no time."""
    for name, module in model.named_modules(prefix=prefix):
        if isinstance(module, nn.Linear) and f"{name}.up" in weights:
            module.weight.addmm_(weights[f"{name}.up"].float(), weights[f"{name}.down"].float())
