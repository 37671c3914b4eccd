"""Scores words against the labels' names, and lets the examples correct that. It is meant to be pre-trained.

From names alone, a word's score for B-k or I-k is a type-free score for beginning or continuing an entity,
plus the match between the word and name k. With examples, ridge regression fits what those scores get
wrong on the support, and the typer tells apart the types that have examples.
"""

import math
from collections.abc import Iterator, Sequence

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize, pad

from tldt.model.emissions.base import Emission, Scorer
from tldt.model.emissions.regression import Neighbours, linear_scores, regress
from tldt.model.emissions.ridge import shared_scores
from tldt.model.emissions.typer import Typer
from tldt.model.support import Support
from tldt.settings import setting

# From products of unit vectors to log odds.
_GAIN = 10.0


class Named(Emission):
    """Takes label names, examples or both."""

    class Settings(Emission.Settings):
        trust: float = setting(
            1.0,
            "After training, the weight of the names beside the examples. They fit new domains less well",
            ge=0,
        )
        sharpen_types: float = setting(
            1.0, "After training, multiplies the scores that tell types apart", gt=0
        )

    settings: Settings
    initial_scale = 8.0
    reads_labels = True

    def __init__(self, settings: Settings, width: int) -> None:
        super().__init__(settings, width)
        self.projection = nn.Parameter(torch.zeros(width, width))
        # O, B and I, from the word and from each neighbour.
        self.boundaries = nn.Parameter(torch.zeros(9, width))
        self.bias = nn.Parameter(torch.tensor([2.0, -1.0, -1.0]))
        # With examples: the weights of boundaries, of names, and of both in the regression's targets.
        self.log_weights = nn.Parameter(torch.tensor([0.5, 0.5, 0.5]).log())
        self.log_penalty = nn.Parameter(torch.tensor(math.log(0.5)))
        self.log_context = nn.Parameter(torch.tensor(math.log(0.15)))
        self.shares = nn.Parameter(torch.tensor([0.5, 0.5, 0.5]))
        self.typer = Typer(names=False, sharpen=settings.sharpen_types)

    @property
    def scores_absent_tags(self) -> bool:
        return True

    def slow_parameters(self) -> Iterator[nn.Parameter]:
        return iter([self.projection, self.boundaries])

    def fit(self, support: Support) -> Scorer:
        assert support.labels is not None
        names = normalize(support.labels, dim=1)
        keys = _GAIN * (names + names @ self.projection)

        def from_names(vectors: Tensor, near: Neighbours) -> tuple[Tensor, Tensor]:
            boundaries = linear_scores(_GAIN * self.boundaries, vectors, near) + self.bias
            by_tag = torch.cat([boundaries[:, :1], boundaries[:, 1:].repeat(1, len(keys))], dim=1)
            return by_tag, _by_tag(vectors @ keys.T)

        if not support.counts[1:].any():
            return lambda vectors, lengths: (
                torch.add(*from_names(vectors, Neighbours.of(lengths, vectors))) / self.initial_scale
            )

        weights = self.log_weights.exp() * (1.0 if self.training else self.settings.trust)
        near = Neighbours.of(support.lengths, support.vectors)
        expected = torch.add(*from_names(support.vectors, near)).softmax(dim=1)
        targets = support.one_hot - weights[2] * expected
        mean = targets.mean(dim=0)
        fitted = regress(
            support.vectors, targets - mean, self.log_penalty.exp(), (near, self.log_context.exp())
        )
        type_scores = self.typer.fit(support)

        def score(vectors: Tensor, lengths: Sequence[int]) -> Tensor:
            near = Neighbours.of(lengths, vectors)
            boundaries, matches = from_names(vectors, near)
            log_odds = weights[0] * boundaries + weights[1] * matches + _by_tag(type_scores(vectors))
            return (
                shared_scores(linear_scores(fitted, vectors, near) + mean, self.shares)
                + log_odds / self.initial_scale
            )

        return score


def _by_tag(by_type: Tensor) -> Tensor:
    """Zero for O, and each type's score for both its B and its I."""
    return pad(by_type.repeat_interleave(2, dim=1), (1, 0))
