"""The baselines of Zhang et al.'s Table 4: plain gradient steps that nothing is trained through."""

from abc import ABC
from typing import Literal

import torch
from torch import Tensor

from tldt.core import setting
from tldt.model.transitions.base import SupportLoss, SupportLossSettings, Transition
from tldt.model.transitions.cdt import AbstractTable

STEP_CHOICES = (1, 3, 5, 7, 9)
_RATE = 0.1


class Descent(Transition, ABC):
    """`steps` acts at test time only. With `steps="best"`, validation sets it after training."""

    class Settings(Transition.Settings, SupportLossSettings):
        steps: int | Literal["best"] = setting(
            1, "Gradient steps at test time. `best` picks from 1, 3, 5, 7 and 9 on validation", ge=1
        )

    steps: Tensor

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.register_buffer("steps", torch.tensor(1 if settings.steps == "best" else settings.steps))

    @torch.no_grad()
    def descend(self, theta: Tensor, loss: SupportLoss, *, steps: int, decay: float) -> Tensor:
        for _ in range(steps):
            theta = decay * theta - _RATE * loss.gradient(theta)
        return theta


class CdtAdapt(Descent):
    """Trained as CDT."""

    def __init__(self, settings: Descent.Settings) -> None:
        super().__init__(settings)
        self.table = AbstractTable()

    def forward(self, loss: SupportLoss) -> Tensor:
        theta = self.table(loss.tag_count)
        return theta if self.training else self.descend(theta, loss, steps=int(self.steps), decay=1.0)


class FixedRule(Descent):
    """FixedL&W: a random θ and weight decay. The emissions are trained beside one step."""

    uses = ()

    def forward(self, loss: SupportLoss) -> Tensor:
        return self.descend(loss.random(), loss, steps=1 if self.training else int(self.steps), decay=0.99)
