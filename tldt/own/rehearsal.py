"""What one model would find in a fold's sentences, at any threshold."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import torch

from tldt.data.episodes.folds import deal
from tldt.data.reading.stream import Item
from tldt.data.text import Sentence, tags_of
from tldt.model.systems.base import words_of
from tldt.model.systems.chain import ChainPredictor
from tldt.tagging.finder import Finder
from tldt.tagging.labels import Label
from tldt.tagging.tagger import Tagger
from tldt.tagging.task import Task

_INNER_FOLDS = 4


class _Scored(NamedTuple):
    """Sentences, and a finder for them alone. It holds their scores, and no model."""

    queries: list[Sentence]
    finder: Finder

    @classmethod
    @torch.no_grad()
    def by(cls, model: Tagger, task: Task, queries: list[Sentence]) -> "_Scored":
        finder = model.fitted(task, None).finder
        if isinstance(finder.predictor, ChainPredictor):
            scores = finder.predictor.emissions(words_of(queries))
            predictor = replace(finder.predictor, emissions=lambda _: scores, support_loss=None)
            finder = finder._replace(predictor=predictor)
        return cls(queries, finder)

    def tags(self, threshold: float | None) -> list[list[str]]:
        found = self.finder.find_in_sentences([Item.from_words(s.words) for s in self.queries], threshold)
        rows = zip(found, self.queries, strict=True)
        return [list(tags_of([span for span, _ in row], len(query.words))) for row, query in rows]


class Rehearsal:
    """Cross-validates on the known sentences, and then adapts to them all for the tested ones."""

    def __init__(
        self, model: Tagger, types: Sequence[str], known: list[Sentence], tested: list[Sentence], seed: int
    ) -> None:
        def scored(held: Sequence[int], queries: list[Sentence]) -> _Scored:
            support = [each for at, each in enumerate(known) if at not in held]
            # A rare type that has no example here can still be found by its name.
            return _Scored.by(model, Task(support, dict.fromkeys(types, Label()), nested=False), queries)

        folds = deal(known, _INNER_FOLDS, seed)
        self._positions = [at for held in folds for at in held]
        self._inner = [scored(held, [known[at] for at in held]) for held in folds]
        self._outer = scored((), tested)

    def known_tags(self, threshold: float | None) -> list[list[str]]:
        """In the sentences' own order."""
        rows = (row for each in self._inner for row in each.tags(threshold))
        return [row for _, row in sorted(zip(self._positions, rows, strict=True))]

    def tested_tags(self, threshold: float | None) -> list[list[str]]:
        return self._outer.tags(threshold)
