"""Learned initial parameters (Zhang et al. 2023, Algorithm 1): γ is trained through one gradient step."""

from torch import Tensor

from tldt.core import setting
from tldt.model.transitions.base import SupportLoss, SupportLossSettings
from tldt.model.transitions.cdt import Cdt


class Lip(Cdt):
    """CDT's table, after one gradient step on the support set."""

    class Settings(Cdt.Settings, SupportLossSettings):
        alpha: float = setting(0.1, "α, the rate of the inner gradient step", gt=0)

    settings: Settings

    def forward(self, loss: SupportLoss) -> Tensor:
        theta = self.table(loss.tag_count)
        return theta - self.settings.alpha * loss.gradient(theta)
