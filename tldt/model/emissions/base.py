"""An emission works in two steps: take the support set, then score words."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import ClassVar

from torch import Tensor, nn

from tldt.model.settings import ModelSettings
from tldt.model.support import Support

Scorer = Callable[[Tensor], Tensor]
"""[words, width] to [words, N]."""


class Emission(nn.Module, ABC):
    initial_scale: ClassVar[float] = 15.0
    """Where the learned factor on the scores starts. This suits scores between -1 and 1."""
    uses: ClassVar[tuple[str, ...]] = ()
    """The optional settings that it reads."""

    def __init__(self, settings: ModelSettings, width: int) -> None:
        super().__init__()
        self.settings = settings

    @abstractmethod
    def fit(self, support: Support) -> Scorer:
        """The score for a tag that the support lacks must be finite, and is then replaced."""
