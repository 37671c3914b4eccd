"""What a transition rule is given, and what it gives back."""

import zlib
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cached_property
from typing import ClassVar

import torch
from torch import Tensor, nn

from tldt.crf import Labelling
from tldt.model.settings import ModelSettings
from tldt.model.support import Support


class SupportLoss:
    """The CRF's loss on the support set. Its emissions are computed only if a rule asks for a gradient."""

    def __init__(self, support: Support, emissions: Callable[[], Tensor], settings: ModelSettings) -> None:
        self.support = support
        self.tag_count = len(support.tag_set)
        self._emissions = emissions
        self._divisor = len(support.lengths) if settings.support_loss == "mean" else 1

    def gradient(self, theta: Tensor) -> Tensor:
        """Expected minus observed transition counts."""
        return self.labelling.gradient(theta) / self._divisor

    def zeros(self) -> Tensor:
        """A matrix of θ's shape: [N + 1, N + 1], with the sentence boundary last."""
        return self.support.vectors.new_zeros(self.tag_count + 1, self.tag_count + 1)

    def random(self) -> Tensor:
        """N(0, 0.1²), the same whenever this support set comes up."""
        seed = zlib.crc32(repr((self.support.tags.tolist(), self.support.lengths)).encode())
        zeros = self.zeros()
        return 0.1 * torch.randn(zeros.shape, generator=torch.Generator().manual_seed(seed)).to(zeros)

    @cached_property
    def labelling(self) -> Labelling:
        return Labelling(self._emissions(), self.support.tags, self.support.lengths)


class Transition(nn.Module, ABC):
    uses: ClassVar[tuple[str, ...]] = ("eta",)
    """The optional settings that it reads. Its own parameters are trained at rate `eta`."""
    warm_up_share: ClassVar[float] = 0.0
    """The share of the updates that run with `warming_up` set. No checkpoint comes from them."""

    def __init__(self, settings: ModelSettings) -> None:
        super().__init__()
        self.settings = settings
        self.warming_up = False

    @abstractmethod
    def forward(self, loss: SupportLoss) -> Tensor:
        """θ for the queries."""
