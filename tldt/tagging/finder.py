"""Joins what a model, its inner level and the rules find."""

from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from typing import NamedTuple

import torch

from tldt.data.reading.stream import Item
from tldt.data.text import Nesting, Span, Words, types_of
from tldt.data.text.rules import Rules
from tldt.model.encoder.embedder import Embedder
from tldt.model.systems.base import Adapted, Found, Nothing, Predictor
from tldt.model.systems.calibration import Calibration
from tldt.model.systems.chain import ChainPredictor
from tldt.tagging.batches import WORDS_AT_ONCE, batches
from tldt.tagging.folder import ModelFolder
from tldt.tagging.nested import Inner, is_inside

Scored = tuple[Span, float]
# The lowest threshold that is worth asking for loses no entity of the most likely reading.
_LEAST_CONFIDENCE = 0.1


class Finder(NamedTuple):
    """All that a tagger needs to find entities."""

    predictor: Predictor
    rules: Rules
    lock: AbstractContextManager[object]
    threshold: float | None = None
    """For the calls that give none."""
    inner: Inner | None = None
    embedder: Embedder | None = None
    """With `inner`, the one that both levels read."""

    @classmethod
    def of(
        cls,
        adapted: Adapted,
        folder: ModelFolder,
        rules: Rules,
        lock: AbstractContextManager[object],
        *,
        nested: bool,
    ) -> "Finder":
        """With the calibration and the threshold that the folder holds."""
        predictor = _calibrated(adapted, folder.manifest.get("calibration") or {})
        finder = cls(predictor, rules, lock, folder.manifest.get("threshold"))
        if not nested or isinstance(predictor, Nothing):
            return finder
        return finder._replace(inner=Inner.of(adapted, predictor), embedder=adapted.system.embedder)

    def find(self, items: Sequence[Item], threshold: float | None) -> Found:
        """By item, in the text's order, an outer entity before its inner ones."""
        found: Found = [[] for _ in items]
        parts = ((index, part) for index, item in enumerate(items) for part in item.sentences())
        # One document can be many batches by itself.
        for group in batches(parts, lambda each: len(each[1]), first=2 * WORDS_AT_ONCE):
            sentences = [items[index].words[part.start : part.stop] for index, part in group]
            for (index, part), row in zip(group, self._by_model(sentences, threshold), strict=True):
                found[index] += [
                    (Span(part.start + start, part.start + end, label), sure)
                    for (start, end, label), sure in row
                ]
        return [self._with_rules(item, row) for item, row in zip(items, found, strict=True)]

    def find_in_sentences(self, items: Sequence[Item], threshold: float | None) -> Found:
        """`find`, for a batch that has been cut already."""
        return list(map(self._with_rules, items, self._by_model([item.words for item in items], threshold)))

    @torch.no_grad()
    def _by_model(self, sentences: list[Words], threshold: float | None) -> Found:
        with self.lock, self.embedder.remembering(sentences) if self.embedder else nullcontext():
            predictor, threshold = self.predictor, self.threshold if threshold is None else threshold
            rows = (
                predictor.find(sentences) if threshold is None else predictor.find_above(sentences, threshold)
            )
            if self.inner is None:
                return rows
            return [a + b for a, b in zip(rows, self.inner.find(sentences, rows, threshold), strict=True)]

    def _with_rules(self, item: Item, found: list[Scored]) -> list[Scored]:
        """What a rule finds is certain, so the model's entities give way, unless they can hold it."""
        exact = [Span(*each) for each in self.rules.find(item.text, item.offsets)]
        at_word = {word: span for span in exact for word in range(span.start, span.end)}
        outermost = set(Nesting.of((span for span, _ in found), len(item.words)).outer)

        def is_kept(span: Span) -> bool:
            met = {at_word[word] for word in range(span.start, span.end) if word in at_word}
            can_hold = self.inner and span in outermost
            return all(can_hold and is_inside(each, span) and each.label != span.label for each in met)

        kept = [each for each in found if is_kept(each[0])] + [(span, 1.0) for span in exact]
        return sorted(kept, key=lambda each: (each[0].start, -each[0].end))


def _calibrated(adapted: Adapted, lines: Mapping[str, tuple[float, float]]) -> Predictor:
    if not isinstance(adapted.predictor, ChainPredictor):
        return adapted.predictor
    way = "tuned" if adapted.tuned else "examples" if types_of(adapted.support) else "names"
    line = lines.get(way, lines.get("examples"))
    calibration = Calibration(*line) if line else None
    return replace(adapted.predictor, calibration=calibration, least_confidence=_LEAST_CONFIDENCE)
