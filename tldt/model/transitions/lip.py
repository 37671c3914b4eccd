"""Learned initial parameters (Zhang et al. 2023, Algorithm 1): γ is trained through one gradient step."""

from typing import ClassVar

from torch import Tensor

from tldt.model.transitions.base import SupportLoss
from tldt.model.transitions.cdt import Cdt


class Lip(Cdt):
    uses: ClassVar[tuple[str, ...]] = ("eta", "alpha", "support_loss")

    def forward(self, loss: SupportLoss) -> Tensor:
        theta = self.table(loss.tag_count)
        return theta - self.settings.alpha * loss.gradient(theta)
