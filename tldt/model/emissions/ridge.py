"""Ridge regression from the support's vectors to one-hot tags (Bertinetto et al. 2019).

It is solved in the dual: with K the support's Gram matrix, the coefficients are (K + λI)⁻¹Y.

- `context` lets a word's two neighbours count too, at a learned weight. That adds shifted copies to K.
- `sharing` adds to a tag's score that of its type, and the type-free score of beginning or continuing
  an entity, so every example teaches all of the tags that it has something in common with.
- `held_out` adapts the transitions on scores that each support sentence gets from the other ones.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

import torch
from torch import Tensor, nn
from torch.nn.functional import pad

from tldt.model.emissions.base import Emission, Scorer
from tldt.model.settings import ModelSettings
from tldt.model.support import Support


class Ridge(Emission):
    initial_scale = 8.0
    uses = ("sharing", "context", "held_out")

    def __init__(self, settings: ModelSettings, width: int) -> None:
        super().__init__(settings, width)
        self.log_penalty = nn.Parameter(torch.tensor(math.log(0.5)))
        self.log_context = nn.Parameter(torch.tensor(math.log(0.15))) if settings.context else None
        # Of the type, of the boundary, and of O.
        self.shares = nn.Parameter(torch.tensor([0.5, 0.5, 0.5])) if settings.sharing else None

    @property
    def scores_absent_tags(self) -> bool:
        return self.settings.sharing

    def fit(self, support: Support) -> Scorer:
        return _Fit(self, support)

    def score_support(self, support: Support, score: Scorer) -> Tensor:
        if self.settings.held_out and isinstance(score, _Fit):
            return score.held_out()
        return super().score_support(support, score)


class _Fit:
    def __init__(self, ridge: Ridge, support: Support) -> None:
        self._ridge, self._support = ridge, support
        self._context = None if ridge.log_context is None else ridge.log_context.exp()
        self._neighbours = _Neighbours.of(support.lengths, support.vectors)
        self._mean = support.one_hot.mean(dim=0)
        targets, penalty = support.one_hot - self._mean, ridge.log_penalty.exp()
        with torch.no_grad():
            kernel = self._kernel()
            kernel.diagonal().add_(penalty)
            self._factor = torch.linalg.cholesky_ex(kernel).L
            self._coefficients = coefficients = self._solve(targets)
        if torch.is_grad_enabled():
            # Solving for the residual, which is zero, gives the exact gradient without going through K.
            fitted = self._apply(self._weights(coefficients), support.vectors, self._neighbours)
            coefficients = coefficients + self._solve(targets - fitted - penalty * coefficients)
        self._fitted_weights = self._weights(coefficients)

    def __call__(self, vectors: Tensor, lengths: Sequence[int]) -> Tensor:
        return self._finish(self._apply(self._fitted_weights, vectors, _Neighbours.of(lengths, vectors)))

    def held_out(self) -> Tensor:
        """Leave-one-sentence-out scores in closed form. They count as constants of the vectors."""
        inverse, lengths = torch.cholesky_inverse(self._factor), self._support.lengths
        blocks = [slice(end - length, end) for end, length in zip(accumulate(lengths), lengths, strict=True)]
        errors = [
            torch.linalg.solve_ex(inverse[rows, rows], self._coefficients[rows]).result for rows in blocks
        ]
        return self._finish(self._support.one_hot - self._mean - torch.cat(errors))

    def _solve(self, right: Tensor) -> Tensor:
        half = torch.linalg.solve_triangular(self._factor, right, upper=False)
        return torch.linalg.solve_triangular(self._factor.T, half, upper=True)

    def _kernel(self) -> Tensor:
        gram = self._support.vectors @ self._support.vectors.T
        if self._context is None:
            return gram
        joined = self._neighbours.joined
        pairs = (self._context * joined) * joined.T
        kernel = gram.clone()
        kernel[1:, 1:].addcmul_(gram[:-1, :-1], pairs)
        kernel[:-1, :-1].addcmul_(gram[1:, 1:], pairs)
        return kernel

    def _weights(self, coefficients: Tensor) -> Tensor:
        """[N, width] for the word itself and, with context, as many rows for the word before and after."""
        if self._context is not None:
            near, weighted = self._neighbours, self._context * coefficients
            coefficients = torch.cat([coefficients, near.next(weighted), near.previous(weighted)], dim=1)
        return coefficients.T @ self._support.vectors

    def _apply(self, weights: Tensor, vectors: Tensor, near: "_Neighbours") -> Tensor:
        scores = (weights @ vectors.T).T
        if self._context is None:
            return scores
        own, as_previous, as_next = scores.chunk(3, dim=1)
        return own + near.previous(as_previous) + near.next(as_next)

    def _finish(self, scores: Tensor) -> Tensor:
        scores = scores + self._mean
        if (shares := self._ridge.shares) is None:
            return scores
        typed = scores[:, 1:].unflatten(1, (-1, 2))
        typed = (
            typed + shares[0] * typed.sum(dim=2, keepdim=True) + shares[1] * typed.sum(dim=1, keepdim=True)
        )
        return torch.cat([(1 + shares[2]) * scores[:, :1], typed.flatten(1)], dim=1)


@dataclass(frozen=True)
class _Neighbours:
    joined: Tensor
    """[words - 1, 1]: 1 where a word and the next are in one sentence."""

    @classmethod
    def of(cls, lengths: Sequence[int], like: Tensor) -> "_Neighbours":
        joined = like.new_ones(len(like) - 1, 1)
        joined[[end - 1 for end in accumulate(lengths[:-1])]] = 0
        return cls(joined)

    def previous(self, rows: Tensor) -> Tensor:
        return pad(rows[:-1] * self.joined, (0, 0, 1, 0))

    def next(self, rows: Tensor) -> Tensor:
        return pad(rows[1:] * self.joined, (0, 0, 0, 1))
