"""An emission works in two steps: take the support set, then score words."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import Any, ClassVar

from torch import Tensor, nn

from tldt.model.parts.part import Part
from tldt.model.parts.support import Support

Scorer = Callable[[Tensor, Sequence[int]], Tensor]
"""From the vectors of some sentences, [words, width], and their lengths, to [words, N]."""


class Emission(Part, ABC):
    """Scores words against the tags of a support set."""

    initial_scale: ClassVar[float] = 15.0
    """Where the learned factor on the scores starts. This suits scores between -1 and 1."""
    reads_names: bool = False
    """Whether `Support.names` is to be filled in."""
    reads_labels: ClassVar[bool] = False
    """Whether `Support.labels` is. Such an emission also gets types, and whole supports, without examples."""

    def __init__(self, settings: Any, width: int) -> None:
        super().__init__(settings)

    @property
    def scores_absent_tags(self) -> bool:
        """Whether its score for a tag that the support lacks should stand."""
        return False

    def slow_parameters(self) -> Iterator[nn.Parameter]:
        """Its large matrices, which train at `head_rate` and not at `emission_rate`."""
        return iter(())

    @abstractmethod
    def fit(self, support: Support) -> Scorer:
        """Take in one support set.

        Args:
            support: Its words' vectors and tags.

        Returns:
            A function from queries' vectors, [words, width], and their sentences' lengths to [words, N].
            The score for a tag that the support lacks must be finite, and is then replaced.
        """
