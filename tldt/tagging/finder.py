"""Joins what a model, its inner level and the rules find."""

from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from typing import NamedTuple

import torch

from tldt.core import UserError
from tldt.data.reading.stream import Item
from tldt.data.text import Span, Words, types_of
from tldt.data.text.edges import Edges
from tldt.data.text.joining import joined
from tldt.data.text.rules import Exact, Rule, Rules
from tldt.data.text.view import View
from tldt.model.decoding.predictor import Found, Nothing
from tldt.model.decoding.selection import Calibration, Selector
from tldt.model.encoder.embedder import Embedder
from tldt.model.systems.base import Adapted
from tldt.tagging.batches import find_in_sentences
from tldt.tagging.conventions import edges_of
from tldt.tagging.folder import ModelFolder
from tldt.tagging.nested import inner_level
from tldt.tagging.patterns import SlowPatternError, limited_matcher


class Prepared(NamedTuple):
    """A text that is ready for the model, with what the rules found in it."""

    item: Item
    view: View
    exact: list[Exact]


class Finder(NamedTuple):
    """All that a tagger needs to find entities."""

    selector: Selector
    rules: Rules
    lock: AbstractContextManager[object]
    edges: Edges = Edges()
    embedder: Embedder | None = None
    """The embedder that the outer and the inner level both read, if entities nest."""

    @classmethod
    def of(
        cls,
        adapted: Adapted,
        folder: ModelFolder,
        rules: Sequence[Rule],
        lock: AbstractContextManager[object],
        *,
        nested: bool,
    ) -> "Finder":
        """Make a finder with the calibration and the threshold that the folder holds."""
        calibration = _calibration(adapted, folder.manifest.calibration)
        inner = inner_level(adapted) if nested and not isinstance(adapted.predictor, Nothing) else None
        selector = Selector(adapted.predictor, calibration, folder.manifest.threshold, inner)
        embedder = adapted.system.embedder if inner else None
        return cls(selector, Rules(rules, limited_matcher), lock, edges_of(adapted.support), embedder)

    def prepare(self, item: Item, number: int) -> Prepared:
        """Hide the markup and run the rules. This needs no lock. `number` counts the texts from 1."""
        view = item.view()
        try:
            return Prepared(item, view, self.rules.find(view))
        except SlowPatternError as error:
            kind = "text" if item.fields is None else "row"
            place = f"{kind} {number}" if item.line is None else f"line {item.line}"
            raise UserError(f"{place}: {error}") from None

    def prepare_all(self, items: Sequence[Item]) -> list[Prepared]:
        return [self.prepare(item, number) for number, item in enumerate(items, 1)]

    def find(self, texts: Sequence[Prepared], threshold: float | None) -> Found:
        """Return each text's entities as spans of characters, an outer entity before its inner ones."""
        found = find_in_sentences([text.view for text in texts], partial(self._by_model, threshold=threshold))
        rows = (
            joined(text.view, row, text.exact, self.edges, nests=self.selector.inner is not None)
            for text, row in zip(texts, found, strict=True)
        )
        return [[(Span(start, end, label), sure) for start, end, label, sure in row] for row in rows]

    @torch.no_grad()
    def _by_model(self, sentences: list[Words], threshold: float | None) -> Found:
        with self.lock, self.embedder.remembering(sentences) if self.embedder else nullcontext():
            return self.selector.entities(sentences, threshold)


def _calibration(adapted: Adapted, lines: Mapping[str, tuple[float, float]]) -> Calibration:
    way = "tuned" if adapted.tuned else "examples" if types_of(adapted.support) else "names"
    return Calibration(*lines.get(way, lines.get("examples", Calibration())))
