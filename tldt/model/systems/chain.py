"""Tagging with a CRF whose emissions and transitions are ready."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from torch import Tensor

from tldt import crf
from tldt.data.tags import Span, spans
from tldt.model.pieces import Words
from tldt.model.systems.base import Adapted, lengths_of
from tldt.model.tagset import TagSet


@dataclass(frozen=True)
class AdaptedChain(Adapted):
    tag_set: TagSet
    emissions: Callable[[Sequence[Words]], Tensor]
    theta: Tensor

    def tag(self, sentences: Sequence[Words]) -> list[list[str]]:
        lengths = lengths_of(sentences)
        return self.tag_set.decode(crf.decode(self.emissions(sentences), self.theta, lengths), lengths)

    def find(self, sentences: Sequence[Words]) -> list[list[tuple[Span, float]]]:
        """A span's confidence is the lowest marginal among its words' tags."""
        lengths = lengths_of(sentences)
        emissions = self.emissions(sentences)
        path = crf.decode(emissions, self.theta, lengths)
        certainty = crf.marginals(emissions, self.theta, lengths).gather(1, path[:, None])[:, 0]
        by_sentence = (part.tolist() for part in certainty.clamp(0, 1).cpu().split(lengths))
        return [
            [(span, min(words[span.start : span.end])) for span in spans(tags)]
            for tags, words in zip(self.tag_set.decode(path, lengths), by_sentence, strict=True)
        ]
