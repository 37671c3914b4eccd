"""The paper's model: an emission and a transition rule, joined in a linear-chain CRF."""

import math
from collections.abc import Iterable, Sequence
from functools import partial

import torch
from torch import Tensor, nn

from tldt.crf import Labelling
from tldt.data.episodes import Episode
from tldt.data.sentence import Sentence
from tldt.data.tags import types_of
from tldt.model.embedder import Embedder
from tldt.model.emissions import EMISSIONS
from tldt.model.emissions.base import Scorer
from tldt.model.pieces import Words
from tldt.model.settings import ModelSettings
from tldt.model.support import Support
from tldt.model.systems.base import System, lengths_of, words_of
from tldt.model.systems.chain import AdaptedChain
from tldt.model.tagset import TagSet
from tldt.model.transitions import TRANSITIONS
from tldt.model.transitions.base import SupportLoss

# An I tag that the support lacks scores this much less than its B tag.
_ABSENT_MARGIN = 1.0


class CrfTagger(System):
    uses = ("emission", "transition", "pairwise", "emission_rate")

    def __init__(self, settings: ModelSettings, embedder: Embedder, source_types: Sequence[str]) -> None:
        super().__init__(settings, embedder, source_types)
        self.emission = EMISSIONS[settings.emission](settings, embedder.width)
        self.transition = TRANSITIONS[settings.transition](settings)
        self.log_scale = nn.Parameter(torch.tensor(math.log(self.emission.initial_scale)))

    def own_parameters(self) -> list[tuple[Iterable[nn.Parameter], float]]:
        return [
            ([self.log_scale, *self.emission.parameters()], self.settings.emission_rate),
            (self.transition.parameters(), self.settings.eta),
        ]

    def loss(self, episode: Episode) -> Tensor:
        adapted = self.adapt(episode.support)
        queries = words_of(episode.queries)
        tags = adapted.tag_set.encode(episode.queries, self.embedder.device)
        return Labelling(adapted.emissions(queries), tags, lengths_of(queries)).loss(adapted.theta) / len(
            queries
        )

    def adapt(self, support: Sequence[Sentence]) -> AdaptedChain:
        tag_set, words = TagSet(types_of(support)), words_of(support)
        tags = tag_set.encode(support, self.embedder.device)
        embedded = Support(self.embedder(words), tags, lengths_of(words), tag_set)
        score = self._scorer(embedded)
        theta = self.transition(SupportLoss(embedded, lambda: score(embedded.vectors), self.settings))
        if self.settings.pairwise:
            return AdaptedChain(tag_set, partial(self._pairwise_emissions, words, embedded), theta)
        return AdaptedChain(tag_set, lambda queries: score(self.embedder(queries)), theta)

    def _scorer(self, support: Support) -> Scorer:
        score, scale = self.emission.fit(support), self.log_scale.exp()
        absent = support.counts == 0
        if not absent.any():
            return lambda vectors: scale * score(vectors)
        # Every type has a B. If O is absent, it gets the mean score of the tags that are there.
        own = torch.eye(len(absent)).to(support.vectors)
        borrowed = own.roll(1, dims=1)
        borrowed[:, 0] = ~absent / (~absent).sum()
        mix = torch.where(absent, borrowed, own)
        return lambda vectors: scale * score(vectors) @ mix - _ABSENT_MARGIN * absent

    def _pairwise_emissions(self, words: list[Words], support: Support, queries: Sequence[Words]) -> Tensor:
        """Each query meets its own encoding of the support, so no query affects another."""
        scores = []
        for query in queries:
            query_vectors, support_vectors = self.embedder.pairs(query, words)
            paired = Support(support_vectors, support.tags, support.lengths, support.tag_set)
            scores.append(self._scorer(paired)(query_vectors))
        return torch.cat(scores)
