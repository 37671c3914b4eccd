"""The paper's model: an emission and a transition rule, joined in a linear-chain CRF."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

import torch
from torch import Tensor, nn
from torch.nn.functional import pad

from tldt.crf import Labelling
from tldt.data.episodes import Episode
from tldt.data.sentence import Sentence
from tldt.data.tags import types_of
from tldt.model.embedder import Embedder
from tldt.model.emissions import EMISSIONS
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
    uses = ("emission", "transition", "pairwise", "emission_rate", "recall_cost", "constrained", "shrink")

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
        emissions = adapted.emissions(queries)
        if self.settings.recall_cost:
            # O gets a head start on entity words, so that training has to win them by a margin.
            emissions = emissions + pad(
                self.settings.recall_cost * (tags > 0)[:, None], (0, emissions.shape[1] - 1)
            )
        return Labelling(emissions, tags, lengths_of(queries)).loss(adapted.theta) / len(queries)

    def adapt(self, support: Sequence[Sentence]) -> AdaptedChain:
        tag_set, words = TagSet(types_of(support)), words_of(support)
        tags = tag_set.encode(support, self.embedder.device)
        embedded = Support(self.embedder(words), tags, lengths_of(words), tag_set, self._names(tag_set))
        score, finish = self.emission.fit(embedded), self._finisher(embedded)
        own = SupportLoss(embedded, lambda: finish(score(embedded.vectors, embedded.lengths)), self.settings)
        # Transitions that were learned on other domains deserve less trust on this one.
        theta = own.constrain(self.transition(own) * (1.0 if self.training else 1 - self.settings.shrink))

        def emissions(queries: Sequence[Words]) -> Tensor:
            if self.settings.pairwise:
                return finish(torch.cat([self._paired_scores(query, words, embedded) for query in queries]))
            return finish(score(self.embedder(queries), lengths_of(queries)))

        return AdaptedChain(tag_set, emissions, theta, own.forbidden)

    def _names(self, tag_set: TagSet) -> Tensor | None:
        if not self.emission.reads_names:
            return None
        parts = self.embedder(tag_set.phrases).split(lengths_of(tag_set.phrases))
        return torch.stack([part.mean(dim=0) for part in parts])

    def _finisher(self, support: Support) -> Callable[[Tensor], Tensor]:
        """Scales an emission's scores, and fills in the tags that the support lacks."""
        scale, absent = self.log_scale.exp(), support.counts == 0
        if self.emission.scores_absent_tags or not absent.any():
            return lambda scores: scale * scores
        # Every type has a B. If O is absent, it gets the mean score of the tags that are there.
        own = torch.eye(len(absent)).to(support.vectors)
        borrowed = own.roll(1, dims=1)
        borrowed[:, 0] = ~absent / (~absent).sum()
        mix = torch.where(absent, borrowed, own)
        return lambda scores: scale * scores @ mix - _ABSENT_MARGIN * absent

    def _paired_scores(self, query: Words, words: list[Words], support: Support) -> Tensor:
        """Each query meets its own encoding of the support, so no query affects another."""
        query_vectors, support_vectors = self.embedder.pairs(query, words)
        return self.emission.fit(replace(support, vectors=support_vectors))(query_vectors, [len(query)])
