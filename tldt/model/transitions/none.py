"""No transitions: each word is tagged on its own."""

from torch import Tensor

from tldt.model.transitions.base import SupportLoss, Transition


class NoTransitions(Transition):
    """All zero."""

    uses = ()

    def forward(self, loss: SupportLoss) -> Tensor:
        return loss.zeros()
