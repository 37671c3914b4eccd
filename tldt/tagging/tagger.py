"""The Python API: load a model, adapt it to labels or examples, and tag."""

import os
import warnings
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import torch

from tldt.data.sentence import Sentence
from tldt.data.stream import Item
from tldt.data.tags import types_of
from tldt.errors import UserError
from tldt.model.calibration import Calibration
from tldt.model.label_names import label_words
from tldt.model.systems.base import Predictor, System
from tldt.model.systems.chain import ChainPredictor
from tldt.studies import study_class
from tldt.tagging.examples import Examples, read_examples
from tldt.tagging.folder import ModelFolder
from tldt.tagging.labels import Labels, read_labels
from tldt.tagging.scripts import foreign_script_warning
from tldt.tagging.trust import load_custom_code

Text = str | Sequence[str]

# Enough for the encoder to batch sentences of like length, and a bound on memory.
_WORDS_AT_ONCE = 4000
# The first results should not wait for a full batch.
_WORDS_AT_FIRST = 250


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

    def __init__(
        self,
        system: System | None,
        predictor: Predictor | None,
        labels: Sequence[str],
        manifest: dict[str, Any],
    ) -> None:
        self._system, self._predictor, self._manifest = system, predictor, manifest
        self.labels = tuple(labels)
        """The entity types that it can find."""

    @classmethod
    def load(cls, path: str | os.PathLike[str], *, trust_code: bool = False) -> "Tagger":
        """An exported model's folder, or "base". `trust_code` lets a model run its author's own code."""
        folder = ModelFolder.open(path)
        load_custom_code(folder.config, folder.path, trust_code=trust_code)
        model = study_class(folder.config.study).load_model(folder)
        if isinstance(model, System):
            return cls(model, None, (), folder.manifest)
        return cls(None, model, folder.manifest["labels"], folder.manifest)

    def adapt(
        self, examples: Examples | None = None, *, labels: Labels | None = None, tune: bool | None = None
    ) -> "Tagger":
        """A new tagger for the types in `examples` and `labels`. This one stays as it is.

        `examples` is the path of a labelled file, or a list of which each item is either a pair
        (tokens, tags) or a marked-up sentence such as "Take [aspirin](drug) daily."
        `labels` is a list of names, a mapping from names to descriptions, or the path of a file of those.
        `tune` also trains on the examples. By default, the model's own configuration decides.
        """
        if self._system is None:
            raise UserError(
                "this model is a fine-tuned classifier with fixed labels, and takes no support set"
            )
        support = [] if examples is None else read_examples(examples)
        described = {} if labels is None else read_labels(labels)
        _check_labels(self._system, support, described, tune)
        self._warn_of_script(each.words for each in support)
        adapted = self._system.adapt(support, described, tune=tune, track=_with_progress)
        predictor, lines = adapted.predictor, self._manifest.get("calibration")
        if lines and isinstance(predictor, ChainPredictor):
            way = "tuned" if adapted.tuned else "examples" if support else "names"
            predictor = replace(predictor, calibration=Calibration(*lines.get(way, lines["examples"])))
        return Tagger(self._system, predictor, sorted({*types_of(support), *described}), self._manifest)

    def tag(self, text: Text, *, threshold: float | None = None) -> list[Entity]:
        """The entities in raw text, or in a list of tokens.

        With a `threshold`, they are all those with at least that confidence. A low one finds more.
        """
        return next(self.tag_many([text], threshold=threshold))

    def tag_many(self, texts: Iterable[Text], *, threshold: float | None = None) -> Iterator[list[Entity]]:
        """`tag` for each text, lazily and in batches, so that input of any size fits in memory."""
        if isinstance(texts, str):
            raise UserError("tag_many takes several texts; use tag for one")
        items = (Item.from_text(text) if isinstance(text, str) else Item.from_words(text) for text in texts)
        return (entities for _, entities in tag_items(self, items, threshold))

    def _warn_of_script(self, sentences: Iterable[Sequence[str]]) -> bool:
        if self._manifest.get("script") == "Latin" and (message := foreign_script_warning(sentences)):
            warnings.warn(message, stacklevel=3)
            return True
        return False


def tag_items(
    tagger: Tagger, items: Iterable[Item], threshold: float | None = None
) -> Iterator[tuple[Item, list[Entity]]]:
    """Each item with its entities, in order."""
    if (predictor := tagger._predictor) is None:
        ways = (
            "--support"
            if tagger._system is None or tagger._system.needs_examples
            else "--labels or --support"
        )
        raise UserError(f"a few-shot model needs labelled examples first: pass {ways}, or call `adapt`")
    if threshold is not None and not 0 <= threshold <= 1:
        raise UserError(f"the threshold must be from 0 to 1, not {threshold}")
    has_warned = False
    for batch in _batches(items):
        sentences = [item.words for item in batch if item.words]
        has_warned = has_warned or tagger._warn_of_script(sentences)
        with torch.no_grad():
            if threshold is None or not sentences:
                found = iter(predictor.find(sentences) if sentences else ())
            else:
                found = iter(predictor.find_above(sentences, threshold))
        for item in batch:
            entities = []
            for (first, stop, label), confidence in next(found) if item.words else ():
                start, end = item.offsets[first][0], item.offsets[stop - 1][1]
                entities.append(Entity(item.text[start:end], label, start, end, first, stop, confidence))
            yield item, entities


def _check_labels(
    system: System, support: list[Sentence], described: dict[str, str], tune: bool | None
) -> None:
    if not (support or described):
        raise UserError("give examples, labels or both")
    if tune and not support:
        raise UserError("tuning needs examples: pass --support too")
    types = types_of(support)
    for label in (label for label in described if label not in types):
        if system.needs_examples:
            raise UserError(f"this model needs examples of {label!r}. The model `base` can do without")
        if not label_words(label, described[label]):
            raise UserError(f"the label {label!r} says nothing by itself: give it a description or examples")
        if same := [other for other in types if label_words(other) == label_words(label) != ()]:
            raise UserError(f"the label {label!r} is {same[0]!r} in the examples: spell them alike")


def _with_progress(updates: range) -> Iterable[int]:
    from tqdm import tqdm

    return tqdm(updates, desc="Tuning", unit="update", mininterval=1)


def _batches(items: Iterable[Item]) -> Iterator[list[Item]]:
    batch: list[Item] = []
    words, most = 0, _WORDS_AT_FIRST
    for item in items:
        batch.append(item)
        words += len(item.words) + 1
        if words >= most:
            yield batch
            batch, words, most = [], 0, _WORDS_AT_ONCE
    if batch:
        yield batch
