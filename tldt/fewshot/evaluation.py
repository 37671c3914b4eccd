"""Tag the queries of some episodes and score them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain
from statistics import fmean

import torch
from torch import Tensor

from tldt.core.metrics import Logged, collecting
from tldt.data.episodes.k_shot import Episode
from tldt.data.scoring.counts import Counts, pooled_shares, total
from tldt.data.scoring.packed_tags import PackedTags, pack
from tldt.data.text import spans
from tldt.fewshot.answers import AnswerKey, Spans
from tldt.model.parts.tagset import TagSet
from tldt.model.systems import System
from tldt.model.systems.base import Predictor, words_of
from tldt.model.systems.calibration import Calibration
from tldt.model.systems.chain import ChainPredictor


@dataclass(frozen=True)
class EpisodeResults:
    """A system's tags for some episodes, and their scores."""

    key: AnswerKey
    found: Spans
    thetas: list[tuple[TagSet, Tensor]]
    """Each episode's adapted transitions, if the system has any."""
    tags: Callable[[], PackedTags] | None = None
    logged: Logged = field(default_factory=dict)

    @cached_property
    def counts(self) -> list[dict[str, Counts]]:
        """By episode and type."""
        return self.key.counts(self.found)

    @cached_property
    def totals(self) -> list[Counts]:
        return [total(by_type.values()) for by_type in self.counts]

    @property
    def f1(self) -> float:
        """The mean of the episodes' F1, as Hou et al. score, or pooled, as Few-NERD does."""
        return fmean(counts.f1 for counts in self._units)

    @property
    def episode_f1(self) -> list[float]:
        """Their mean is `f1`, and their variance gives its standard error."""
        return pooled_shares(self.totals) if self._is_pooled else [counts.f1 for counts in self.totals]

    def metrics(self) -> dict[str, float]:
        pooled = total(self.totals)
        return {
            "f1": self.f1,
            "precision": fmean(counts.precision for counts in self._units),
            "recall": fmean(counts.recall for counts in self._units),
            "pooled_f1": pooled.f1,
        }

    @property
    def _is_pooled(self) -> bool:
        return all(episode.is_n_way for episode in self.key.episodes)

    @property
    def _units(self) -> list[Counts]:
        return [total(self.totals)] if self._is_pooled else self.totals


def evaluate(system: System, episodes: Sequence[Episode]) -> EpisodeResults:
    """`predict`, and score the result."""
    key, logged = AnswerKey(episodes), Logged()
    with collecting(logged):
        predictions, thetas = predict(system, episodes)
    return EpisodeResults(key, key.of_tags(predictions), thetas, lambda: pack(chain(*predictions)), logged)


@torch.no_grad()
def predict(
    system: System, episodes: Sequence[Episode]
) -> tuple[list[list[list[str]]], list[tuple[TagSet, Tensor]]]:
    """Adapt to each episode's support. Returns the tags by episode, query and word, and any transitions."""
    system.eval()
    predictions, thetas = [], []
    sentences = (sentence.words for episode in episodes for sentence in episode.support + episode.queries)
    # A system that tunes itself embeds with other weights in each episode.
    with system.embedder.remembering(() if system.tunes else sentences):
        for episode in episodes:
            predictor = system.adapt(episode.support).predictor
            predictions.append(predictor.tag(words_of(episode.queries)))
            if isinstance(predictor, ChainPredictor):
                thetas.append((predictor.tag_set, predictor.theta))
    return predictions, thetas


@torch.no_grad()
@collecting({})  # Calibrating is neither validation nor a test.
def judged(predictors: Iterable[Predictor], episodes: Sequence[Episode]) -> tuple[list[float], list[bool]]:
    """The probability of each entity that is found, and whether it is right."""
    probabilities, correct = [], []
    for predictor, episode in zip(predictors, episodes, strict=True):
        if isinstance(predictor, ChainPredictor):
            predictor = replace(predictor, calibration=Calibration())
        for query, found in zip(episode.queries, predictor.find(words_of(episode.queries)), strict=True):
            probabilities += [probability for _, probability in found]
            correct += [span in spans(query.tags) for span, _ in found]
    return probabilities, correct
