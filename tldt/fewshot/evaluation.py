"""Tag the queries of some episodes and score them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from statistics import fmean

import torch
from torch import Tensor

from tldt.core.metrics import Logged, collecting
from tldt.data.episodes.k_shot import Episode
from tldt.data.scoring.counts import Counts, pooled_shares, total
from tldt.data.scoring.packed_tags import PackedTags, pack
from tldt.fewshot.answers import AnswerKey, Spans
from tldt.model.decoding.predictor import Predictor
from tldt.model.parts.tagset import TagSet
from tldt.model.systems import System
from tldt.model.systems.base import words_of
from tldt.model.systems.calibration import fit_calibration, judge
from tldt.model.systems.chain import ChainPredictor

CALIBRATION = ("calibration_slope", "calibration_offset")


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
        """The matches, by episode and type."""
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
        """Each episode's score. Their mean is `f1`, and their variance gives its standard error."""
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


def evaluate(system: System, key: AnswerKey) -> EpisodeResults:
    """Tag the queries of the key's episodes, and score the result."""
    with collecting(logged := Logged()):
        predictions, thetas = predict(system, key.episodes)
    return EpisodeResults(key, key.of_tags(predictions), thetas, lambda: pack(chain(*predictions)), logged)


def score_tags(episodes: Sequence[Episode], predictions: Sequence[Sequence[Sequence[str]]]) -> EpisodeResults:
    """Score tags that came from outside. They are given by episode, query and word."""
    key = AnswerKey(episodes)
    return EpisodeResults(key, key.of_tags(predictions), [], lambda: pack(chain(*predictions)))


@torch.no_grad()
def predict(
    system: System, episodes: Sequence[Episode]
) -> tuple[list[list[list[str]]], list[tuple[TagSet, Tensor]]]:
    """Adapt to each episode's support. Returns the tags by episode, query and word, and any transitions."""
    predictions, thetas = [], []
    for episode, predictor in zip(episodes, predictors_for(system, episodes), strict=True):
        predictions.append(predictor.tag(words_of(episode.queries)))
        if isinstance(predictor, ChainPredictor):
            thetas.append((predictor.tag_set, predictor.theta))
    return predictions, thetas


def predictors_for(system: System, episodes: Sequence[Episode]) -> Iterator[Predictor]:
    """Adapt to each episode in turn. Until the last is used, all their sentences stay embedded."""
    # A system that tunes itself embeds with other weights in each episode.
    texts = () if system.tunes else (words for each in episodes for words in system.texts(each))
    with system.eval().embedder.remembering(texts):
        for episode in episodes:
            yield system.adapt(episode.support).predictor


@torch.no_grad()
@collecting({})  # Calibrating is neither validation nor a test.
def calibrate(predictors: Iterable[Predictor], episodes: Sequence[Episode]) -> dict[str, float]:
    """Fit a calibration to what each predictor finds in its episode, and return that as two metrics."""
    with torch.random.fork_rng([]):  # Some transitions draw random numbers, and scores must not change.
        judgements = [
            judgement
            for predictor, episode in zip(predictors, episodes, strict=True)
            for judgement in judge(predictor.find(words_of(episode.queries)), episode.queries)
        ]
    return dict(zip(CALIBRATION, fit_calibration(judgements), strict=True))
