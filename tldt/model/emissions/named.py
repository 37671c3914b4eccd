"""Scores words against the labels' names, and lets the examples correct that. It is meant to be pre-trained.

From names alone, a word's score for B-k or I-k is a type-free score for beginning or continuing an entity,
plus the match between the word and name k. With examples, ridge regression fits what their probabilities get
wrong on the support, so that enough examples overrule them. The typer tells apart the types that have
examples.
"""

import math
from collections.abc import Iterator, Sequence

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize, pad

from tldt.core import setting
from tldt.model.emissions.base import Emission, Scorer
from tldt.model.emissions.novelty import novelty_of
from tldt.model.emissions.regression import Neighbours, linear_scores, regress
from tldt.model.emissions.ridge import shared_scores
from tldt.model.emissions.typer import Typer
from tldt.model.parts.support import Support

# From products of unit vectors to log odds.
_GAIN = 10.0
# At this many mentions of each type, the log odds from names count half.
_MENTIONS_TO_HALVE = 8.0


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
        stiffen: float = setting(
            1.0,
            "After training, multiplies the regression's penalty, so that single examples count less",
            gt=0,
        )
        head_start: float = setting(
            0.0,
            "After training, is added to the log odds of entities beside examples, so that more are found",
        )
        entry_cost: float = setting(
            0.0, "After training, is taken from the log odds of an entity's first word, beside examples"
        )
        novelty_cost: float = setting(
            0.0, "After training, the cost of a word for being unlike all the examples' entities", ge=0
        )
        names_head_start: float = setting(0.0, "`head_start`, without examples")
        names_length_cost: float = setting(
            1.0, "Without examples, is taken from the log odds of each word of an entity but the first"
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
        # With examples: how much of the names' probabilities the regression starts from, and the weights
        # of the boundaries' and the names' log odds.
        self.log_weights = nn.Parameter(torch.tensor([0.6, 0.45, 0.6]).log())
        self.log_penalty = nn.Parameter(torch.tensor(math.log(0.6)))
        self.log_context = nn.Parameter(torch.tensor(math.log(0.15)))
        self.shares = nn.Parameter(torch.tensor([0.5, 0.5, 0.5]))
        self.typer = Typer(names=False, sharpen=settings.sharpen_types)

    @property
    def scores_absent_tags(self) -> bool:
        return True

    def slow_parameters(self) -> Iterator[nn.Parameter]:
        return iter([self.projection, self.boundaries])

    def mixing_parameters(self) -> list[nn.Parameter]:
        """Pre-training holds these still. On corpora that it knows, it would come to ignore the examples."""
        return [self.log_weights, self.log_penalty, self.log_context, self.shares]

    def fit(self, support: Support) -> Scorer:
        assert support.labels is not None
        names = normalize(support.labels, dim=1)
        keys = _GAIN * (names + names @ self.projection)

        def from_names(vectors: Tensor, near: Neighbours) -> tuple[Tensor, Tensor]:
            boundaries = linear_scores(_GAIN * self.boundaries, vectors, near) + self.bias
            by_tag = torch.cat([boundaries[:, :1], boundaries[:, 1:].repeat(1, len(keys))], dim=1)
            return by_tag, _by_tag(vectors @ keys.T)

        if not support.counts[1:].any():
            lead = self.settings.names_head_start
            head_start = self._by_prefix(lead, lead - self.settings.names_length_cost, len(keys))
            return lambda vectors, lengths: (
                (torch.add(*from_names(vectors, Neighbours.of(lengths, vectors))) + head_start)
                / self.initial_scale
            )

        start, *weights = self.log_weights.exp()
        mentions = support.counts[1::2].sum() / (support.counts[1::2] > 0).sum()
        trust = (1.0 if self.training else self.settings.trust) / (1 + mentions / _MENTIONS_TO_HALVE)
        near = Neighbours.of(support.lengths, support.vectors)
        targets = support.one_hot - start * torch.add(*from_names(support.vectors, near)).softmax(dim=1)
        mean = targets.mean(dim=0)
        penalty = (1.0 if self.training else self.settings.stiffen) * self.log_penalty.exp()
        fitted = regress(support.vectors, targets - mean, penalty, (near, self.log_context.exp()))
        type_scores, lead = self.typer.fit(support), self.settings.head_start
        head_start = self._by_prefix(lead - self.settings.entry_cost, lead, len(keys))
        novelty = novelty_of(support) if self.settings.novelty_cost and not self.training else None

        def score(vectors: Tensor, lengths: Sequence[int]) -> Tensor:
            near = Neighbours.of(lengths, vectors)
            boundaries, matches = from_names(vectors, near)
            corrected = (
                start * (boundaries + matches).softmax(dim=1) + linear_scores(fitted, vectors, near) + mean
            )
            # Against an even share, so that the names speak only of which type an entity has.
            by_name = _by_tag(matches[:, 1::2].log_softmax(dim=1) + math.log(len(keys)))
            by_type = type_scores(vectors)
            if novelty is not None:
                by_type = by_type - self.settings.novelty_cost * novelty(vectors)
            log_odds = (
                trust * (weights[0] * boundaries + weights[1] * by_name) + _by_tag(by_type) + head_start
            )
            return shared_scores(corrected, self.shares) + log_odds / self.initial_scale

        return score

    def _by_prefix(self, begin: float, inside: float, types: int) -> Tensor:
        """[N]: zero for O, and these for each B and each I. Training does without them."""
        return pad(torch.tensor([begin, inside]).repeat(types), (1, 0)) * (not self.training)


def _by_tag(by_type: Tensor) -> Tensor:
    """Zero for O, and each type's score for both its B and its I."""
    return pad(by_type.repeat_interleave(2, dim=1), (1, 0))
