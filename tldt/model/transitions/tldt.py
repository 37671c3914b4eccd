"""Task-adaptive label dependency transfer (Zhang et al. 2023): LUR's rule, starting from E(γ).

The paper does not say how its two algorithms combine. Here the first third of the updates train γ as
LIP, which is where α acts, and the rest train γ and the rule together.
"""

from torch import Tensor

from tldt.model.transitions.base import SupportLoss
from tldt.model.transitions.lip import Lip
from tldt.model.transitions.lur import RuleSettings, UpdateRule


class Tldt(Lip):
    """The rule, applied to the learned table."""

    class Settings(Lip.Settings, RuleSettings):
        pass

    warm_up_share = 1 / 3

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.rule = UpdateRule(settings)

    def forward(self, loss: SupportLoss) -> Tensor:
        if self.warming_up:
            return super().forward(loss)
        return self.rule(self.table(loss.tag_count), loss)
