"""The Python API: load an exported model, adapt it to examples, and tag."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import torch

from tldt.data.stream import Item
from tldt.data.tags import types_of
from tldt.errors import UserError
from tldt.model.systems.base import Predictor, System
from tldt.studies import study_class
from tldt.tagging.examples import Examples, read_examples
from tldt.tagging.folder import ModelFolder
from tldt.tagging.trust import load_custom_code

Text = str | Sequence[str]

# Enough for the encoder to batch sentences of like length, and a bound on memory.
_WORDS_AT_ONCE = 4000


@dataclass(frozen=True, slots=True)
class Entity:
    """One mention that a tagger found."""

    text: str
    label: str
    start: int
    """Character offsets into the text, or into the tokens joined by single spaces. `end` is exclusive."""
    end: int
    start_token: int
    end_token: int
    confidence: float


class Tagger:
    """Use `Tagger.load`. A few-shot model then needs `adapt`; a fine-tuned classifier does not."""

    def __init__(self, system: System | None, predictor: Predictor | None, labels: Sequence[str]) -> None:
        self._system, self._predictor = system, predictor
        self.labels = tuple(labels)
        """The entity types that it can find."""

    @classmethod
    def load(cls, path: str | os.PathLike[str], *, trust_code: bool = False) -> "Tagger":
        """`trust_code` lets a model with its author's own emission or transition run that code."""
        folder = ModelFolder.open(Path(path))
        load_custom_code(folder.config, folder.path, trust_code=trust_code)
        model = study_class(folder.config.study).load_model(folder)
        if isinstance(model, System):
            return cls(model, None, ())
        return cls(None, model, folder.manifest["labels"])

    def adapt(self, examples: Examples) -> "Tagger":
        """A new tagger for the labels of `examples`. This one stays as it is.

        `examples` is the path of a labelled file, or a list of which each item is either a pair
        (tokens, tags) or a marked-up sentence such as "Take [aspirin](drug) daily."
        """
        if self._system is None:
            raise UserError(
                "this model is a fine-tuned classifier with fixed labels, and takes no support set"
            )
        support = read_examples(examples)
        return Tagger(self._system, self._system.adapt(support).predictor, types_of(support))

    def tag(self, text: Text) -> list[Entity]:
        """The entities in raw text, or in a list of tokens."""
        return next(self.tag_many([text]))

    def tag_many(self, texts: Iterable[Text]) -> Iterator[list[Entity]]:
        """`tag` for each text, lazily and in batches, so that input of any size fits in memory."""
        if isinstance(texts, str):
            raise UserError("tag_many takes several texts; use tag for one")
        items = (Item.from_text(text) if isinstance(text, str) else Item.from_words(text) for text in texts)
        return (entities for _, entities in tag_items(self, items))


def tag_items(tagger: Tagger, items: Iterable[Item]) -> Iterator[tuple[Item, list[Entity]]]:
    if tagger._predictor is None:
        raise UserError("a few-shot model needs labelled examples first: pass --support, or call `adapt`")
    for batch in _batches(items):
        sentences = [item.words for item in batch if item.words]
        with torch.no_grad():
            found = iter(tagger._predictor.find(sentences) if sentences else ())
        for item in batch:
            entities = []
            for (first, stop, label), confidence in next(found) if item.words else ():
                start, end = item.offsets[first][0], item.offsets[stop - 1][1]
                entities.append(Entity(item.text[start:end], label, start, end, first, stop, confidence))
            yield item, entities


def _batches(items: Iterable[Item]) -> Iterator[list[Item]]:
    batch: list[Item] = []
    words = 0
    for item in items:
        batch.append(item)
        words += len(item.words) + 1
        if words >= _WORDS_AT_ONCE:
            yield batch
            batch, words = [], 0
    if batch:
        yield batch
