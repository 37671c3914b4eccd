"""An emission works in two steps: take the support set, then score words."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar

from torch import Tensor, nn

from tldt.model.settings import ModelSettings
from tldt.model.support import Support

Scorer = Callable[[Tensor, Sequence[int]], Tensor]
"""From the vectors of some sentences, [words, width], and their lengths, to [words, N]."""


class Emission(nn.Module, ABC):
    initial_scale: ClassVar[float] = 15.0
    """Where the learned factor on the scores starts. This suits scores between -1 and 1."""
    uses: ClassVar[tuple[str, ...]] = ()
    """The optional settings that it reads."""

    options: ClassVar[Mapping[str, bool | int | float | str]] = {}
    """Parameters of its own, with their defaults. They can be searched, and arrive in `settings`."""
    reads_names: bool = False

    def __init__(self, settings: ModelSettings, width: int) -> None:
        super().__init__()
        self.settings = settings

    @property
    def scores_absent_tags(self) -> bool:
        """Whether its score for a tag that the support lacks should stand."""
        return False

    @abstractmethod
    def fit(self, support: Support) -> Scorer:
        """The score for a tag that the support lacks must be finite, and is then replaced."""
