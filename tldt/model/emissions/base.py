"""An emission works in two steps: take the support set, then score words."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import Any, ClassVar

from torch import Tensor, nn

from tldt.model.parts.part import Part
from tldt.model.parts.support import Support

Scorer = Callable[[Tensor, Sequence[int]], Tensor]
"""Turns the vectors of some sentences, [words, width], and their lengths into scores, [words, N]."""
Fit = dict[str, Tensor]
"""What was learned from one support set, in a form that can be saved."""


class Emission(Part, ABC):
    """Scores words against the tags of a support set."""

    initial_scale: ClassVar[float] = 15.0
    """The first value of the learned factor on the scores. This suits scores between -1 and 1."""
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
        """Return the emission's large matrices, which train at `head_rate` and not at `emission_rate`."""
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


class StoredEmission(Emission, ABC):
    """An emission whose fit is a few tensors, so that a saved tagger need not fit again."""

    def fit(self, support: Support) -> Scorer:
        return self.scorer(self.learn(support), support)

    @abstractmethod
    def learn(self, support: Support) -> Fit:
        """Compute all that `scorer` needs of the support's vectors and names."""

    @abstractmethod
    def scorer(self, fit: Fit, support: Support) -> Scorer:
        """Make the function that scores words. Here `support` may lack its `vectors` and `names`."""


class LinearEmission(StoredEmission, ABC):
    """Scores a word by its products with the fit's `weights`, [N, width], plus any `bias`."""

    def scorer(self, fit: Fit, support: Support) -> Scorer:
        # With so few tags, MKL is nearly twice as quick this way round.
        return lambda vectors, _: (fit["weights"] @ vectors.T).T + fit.get("bias", 0.0)
