"""Tagging with a CRF whose emissions and transitions are ready."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import torch
from torch import Tensor

from tldt import crf
from tldt.data.tags import Span, spans
from tldt.model.pieces import Words
from tldt.model.systems.base import Predictor, lengths_of
from tldt.model.tagset import TagSet


@dataclass(frozen=True)
class ChainPredictor(Predictor):
    """Decodes the best path through each sentence."""

    tag_set: TagSet
    emissions: Callable[[Sequence[Words]], Tensor]
    theta: Tensor
    forbidden: Tensor | None = None

    def tag(self, sentences: Sequence[Words]) -> list[list[str]]:
        lengths = lengths_of(sentences)
        return self.tag_set.decode(self._best_path(self.emissions(sentences), lengths), lengths)

    def find(self, sentences: Sequence[Words]) -> list[list[tuple[Span, float]]]:
        """A span's confidence is the lowest marginal among its words' tags."""
        lengths = lengths_of(sentences)
        emissions = self.emissions(sentences)
        path = self._best_path(emissions, lengths)
        certainty = crf.marginals(emissions, self.theta, lengths).gather(1, path[:, None])[:, 0]
        by_sentence = (part.tolist() for part in certainty.clamp(0, 1).cpu().split(lengths))
        return [
            [(span, min(words[span.start : span.end])) for span in spans(tags)]
            for tags, words in zip(self.tag_set.decode(path, lengths), by_sentence, strict=True)
        ]

    def _best_path(self, emissions: Tensor, lengths: list[int]) -> Tensor:
        theta = self.theta if self.forbidden is None else self.theta.masked_fill(self.forbidden, -torch.inf)
        return crf.decode(emissions, theta, lengths)
