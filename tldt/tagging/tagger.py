"""The Python API: load a model, adapt it to labels or examples, tag, and save."""

import dataclasses
import os
import threading
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import nullcontext
from functools import partial
from pathlib import Path

import torch
from tqdm import tqdm

from tldt.core import Unchecked, UserError, new_folder
from tldt.custom.trust import load_custom_code
from tldt.data.reading.stream import Item
from tldt.data.text import Sentence, Span, text_key, types_of
from tldt.model.systems.base import Adapted, Predictor, System
from tldt.model.systems.calibration import Calibration
from tldt.model.systems.chain import ChainPredictor
from tldt.tagging.batches import WORDS_AT_ONCE, batches
from tldt.tagging.checks import check_labels
from tldt.tagging.entities import Entity, Text, item_of, items_of
from tldt.tagging.examples import Examples, read_examples
from tldt.tagging.folder import ModelFolder
from tldt.tagging.labels import Labels, read_labels
from tldt.tagging.loading import load_model
from tldt.tagging.scripts import reading_warning
from tldt.tagging.suggestions import Chooser

# The lowest threshold that is worth asking for loses no entity of the most likely reading.
_LEAST_CONFIDENCE = 0.1
# Loading and tuning use torch's random numbers, which all threads share.
_RANDOM_STATE = threading.RLock()


class Tagger:
    """Use `Tagger.load`. A few-shot model then needs `adapt`; a saved tagger or a classifier does not.

    Threads can share one. They then take turns, a batch at a time.
    """

    def __init__(
        self,
        folder: ModelFolder,
        model: System | Predictor,
        adapted: Adapted | None = None,
        lock: "threading.RLock | None" = None,
    ) -> None:
        self.lock = lock or threading.RLock()
        """An encoder keeps state during a call. All taggers that are adapted from one model share it."""
        self.folder, self._model, self.adapted = folder, model, adapted
        self._predictor = None if isinstance(model, System) else model
        self.labels: tuple[str, ...] = tuple(folder.manifest["labels"]) if self._predictor else ()
        """The entity types that it can find."""
        if adapted is not None:
            self._predictor = _calibrated(adapted, folder)
            self.labels = tuple(sorted({*types_of(adapted.support), *adapted.descriptions}))

    @classmethod
    def load(cls, path: str | os.PathLike[str], *, trust_code: bool = False) -> "Tagger":
        """Open a model.

        Args:
            path: A model's folder, or "base" for the ready model, unless a folder has that name.
            trust_code: Let the model run its author's own code.

        Returns:
            A tagger. Unless it was saved adapted or is a classifier, it needs `adapt` before it can tag.

        Raises:
            UserError: The folder is no model, is damaged or was edited, its code is not trusted, or its
                encoder cannot be had.
        """
        folder = ModelFolder.open(path)
        load_custom_code(folder.config.custom, folder.path, trust_code=trust_code)
        saved = folder.adaptation()
        with _RANDOM_STATE:
            model = load_model(folder)
            return cls(folder, model, model.restore(saved) if saved and isinstance(model, System) else None)

    def adapt(
        self,
        examples: Examples | None = None,
        *,
        labels: Labels | None = None,
        tune: bool | None = None,
        replace: bool = False,
        encoding: str | None = None,
        unchecked: Unchecked | None = None,
    ) -> "Tagger":
        """Make a tagger with these examples and labels, and any that this one has. Repairs become warnings.

        Args:
            examples: The path of a labelled file, or a list of which each item is either a pair
                (tokens, tags) or a marked-up sentence such as "Take [aspirin](drug) daily."
            labels: A list of names, a mapping from names to descriptions, or the path of a file of those.
            tune: Also train on the examples. By default, a tuned tagger stays tuned, and otherwise the
                model's own configuration decides.
            replace: Drop the examples and labels that this tagger has.
            encoding: Of the files that are not Unicode, such as "cp1250".
            unchecked: "keep" or "skip", for a file's rows that nobody seems to have labelled or corrected.

        Returns:
            A new tagger. This one stays as it is.

        Raises:
            UserError: Neither is given, one cannot be read, a label needs examples or a description,
                or the model is a classifier with fixed labels.
        """
        system = self.system
        given = [] if examples is None else read_examples(examples, encoding=encoding, unchecked=unchecked)
        support, described = [*given], read_labels(labels, encoding)
        if (earlier := self.adapted) and not replace:
            support, described = [*self.examples_besides(given), *given], self.labels_with(described)
            tune = True if tune is None and earlier.tuned else tune
        with self.lock:
            check_labels(system, support, described, tune)
        self.warn_of_script(each.words for each in given)
        if earlier and earlier.tuned and tune and tuple(support) == earlier.support:
            with self.lock:  # Only names are new, so what was learned still holds.
                adapted = earlier.system.adapt(support, described, tune=False)
            return Tagger(self.folder, system, dataclasses.replace(adapted, tuned=earlier.tuned), self.lock)
        return self.fitted(
            support, described, tune, track=partial(tqdm, desc="Tuning", unit="update", mininterval=1)
        )

    def tag(self, text: Text, *, threshold: float | None = None) -> list[Entity]:
        """Find the entities in one text.

        Args:
            text: Raw text of any length, or a list of tokens.
            threshold: Give all entities with at least this confidence, from 0 to 1. A low one finds more.

        Returns:
            The entities, in the text's order.

        Raises:
            UserError: The tagger has yet to be adapted, or the text or the threshold is not valid.
        """
        return next(self.tag_items([item_of(text)], threshold))[1]

    def tag_many(self, texts: Iterable[Text], *, threshold: float | None = None) -> Iterator[list[Entity]]:
        """`tag` for each text, lazily and in batches, so that input of any size fits in memory.

        Args:
            texts: Any iterable of raw texts or lists of tokens.
            threshold: As in `tag`.

        Returns:
            An iterator over each text's entities, in order.

        Raises:
            UserError: At once if `texts` is one string or no list of texts. As in `tag` while iterating.
        """
        return (entities for _, entities in self.tag_items(items_of(texts), threshold))

    def suggest(self, texts: Iterable[Text], count: int = 20) -> list[tuple[str, list[Entity]]]:
        """Choose the sentences that are most worth labelling next.

        Args:
            texts: Raw texts or lists of tokens. A long one is cut into sentences.
            count: How many to choose. There are fewer only if the texts have no more new sentences.

        Returns:
            Each sentence with its entities, the best first.

        Raises:
            UserError: The tagger is a classifier or has yet to be adapted, a text is not valid, or
                `count` is under 1.
        """
        chosen = self.suggest_items(items_of(texts), count)
        return [(item.text, found) for item, found in self.tag_items(chosen)]

    def save(self, path: str | os.PathLike[str], *, self_contained: bool = False) -> None:
        """Write a new folder, which `load` opens ready to tag. It holds the examples' sentences.

        Args:
            path: A new or empty folder.
            self_contained: Copy the encoder too, so that the tagger works offline.

        Raises:
            UserError: The tagger has yet to be adapted, or `path` is taken or cannot be written.
        """
        self.check_ready()
        with new_folder(Path(path)) as draft:
            self.write(draft, self_contained=self_contained)

    def tag_items(
        self, items: Iterable[Item], threshold: float | None = None
    ) -> Iterator[tuple[Item, list[Entity]]]:
        """Each item with its entities, in order."""
        self.check_ready(threshold)
        predictor, has_warned = self.predictor, False
        for batch in batches(items, lambda item: len(item.words)):
            found: list[list[Entity]] = [[] for _ in batch]
            parts = ((index, part) for index, item in enumerate(batch) for part in item.sentences())
            # One document can be many batches by itself.
            for group in batches(parts, lambda each: len(each[1]), first=2 * WORDS_AT_ONCE):
                sentences = [batch[index].words[part.start : part.stop] for index, part in group]
                has_warned = has_warned or self.warn_of_script(sentences)
                with torch.no_grad(), self.lock:
                    rows = (
                        predictor.find(sentences)
                        if threshold is None
                        else predictor.find_above(sentences, threshold)
                    )
                for (index, part), row in zip(group, rows, strict=True):
                    found[index] += [
                        Entity.of(batch[index], Span(part.start + start, part.start + end, label), confidence)
                        for (start, end, label), confidence in row
                    ]
            yield from zip(batch, found, strict=True)

    def suggest_items(self, items: Iterable[Item], count: int) -> list[Item]:
        """`suggest`, for input that has been read. The best come first, and are not tagged yet."""
        chooser = Chooser(
            self.predictor, self.system.embedder, self.labels, self.examples, self.warn_of_script, self.lock
        )
        return chooser.choose(items, count)

    def write(self, path: Path, *, self_contained: bool = False) -> None:
        """`save`, into a folder that is there."""
        adapted = self.adapted
        facts = {"labels": list(self.labels), "contains_sentences": bool(self.examples)}
        facts |= {"examples": len(adapted.support), "tuned": bool(adapted.tuned)} if adapted else {}
        self.folder.copy_to(
            path, adapted.to_bytes() if adapted else None, facts, self_contained=self_contained
        )

    def check_ready(self, threshold: float | None = None) -> None:
        """Raise `UserError` if the model has yet to be adapted, or the threshold is out of range."""
        _ = self.predictor
        if threshold is not None and not 0 <= threshold <= 1:
            raise UserError(f"the threshold must be from 0 to 1, not {threshold}")

    def fitted(
        self,
        support: Sequence[Sentence],
        described: dict[str, str],
        tune: bool | None,
        track: Callable[[range], Iterable[int]] = iter,
    ) -> "Tagger":
        """`adapt`, for examples and labels that have been read and checked."""
        tunes = self.system.tunes if tune is None else tune
        with self.lock, _RANDOM_STATE if tunes else nullcontext():
            adapted = self.system.adapt(support, described, tune=tune, track=track)
        return Tagger(self.folder, self._model, adapted, self.lock)

    def examples_besides(self, newer: Sequence[Sentence]) -> list[Sentence]:
        """Its examples, less those that `newer` labels again."""
        again = {text_key(each.words) for each in newer}
        return [each for each in self.examples if text_key(each.words) not in again]

    def labels_with(self, newer: dict[str, str]) -> dict[str, str]:
        """Its labels' descriptions, and `newer`. A name alone does not erase a description."""
        earlier = self.adapted.descriptions if self.adapted else {}
        return earlier | {label: text or earlier.get(label, "") for label, text in newer.items()}

    @property
    def examples(self) -> Sequence[Sentence]:
        """The labelled sentences that it was adapted to."""
        return self.adapted.support if self.adapted else ()

    @property
    def system(self) -> System:
        """The few-shot model, before it was adapted. Raises `UserError` for a classifier."""
        if not isinstance(self._model, System):
            raise UserError(
                "this model is a fine-tuned classifier with fixed labels, and takes no support set"
            )
        return self._model

    @property
    def predictor(self) -> Predictor:
        """What tags sentences. Raises `UserError` if the model has yet to be adapted."""
        if self._predictor is None:
            ways = "--support" if self.system.needs_examples else "--labels or --support"
            raise UserError(f"a few-shot model needs labelled examples first: pass {ways}, or call `adapt`")
        return self._predictor

    def warn_of_script(self, sentences: Iterable[Sequence[str]]) -> bool:
        """Warn if its encoder cannot read these, and say whether it did."""
        encoder = self._model.embedder.encoder if isinstance(self._model, System) else None
        is_english = self.folder.manifest.get("script") == "Latin"
        tokenizer = encoder.cutter.tokenizer if encoder else None
        with self.lock:
            message = reading_warning(sentences, tokenizer, is_english=is_english)
        if message:
            warnings.warn(message, stacklevel=3)
        return bool(message)


def _calibrated(adapted: Adapted, folder: ModelFolder) -> Predictor:
    lines = folder.manifest.get("calibration") or {}
    way = "tuned" if adapted.tuned else "examples" if adapted.support else "names"
    line = lines.get(way, lines.get("examples"))
    if not isinstance(adapted.predictor, ChainPredictor):
        return adapted.predictor
    calibration = Calibration(*line) if line else None
    return dataclasses.replace(adapted.predictor, calibration=calibration, least_confidence=_LEAST_CONFIDENCE)
