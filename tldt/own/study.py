"""Nested cross-validation on the user's own sentences.

A fold holds out a fifth of them. The rest are cross-validated again, which chooses that fold's configuration,
and only then is the fifth scored. So the reported score includes the search's own mistakes.
"""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from statistics import stdev
from typing import Any

import torch

from tldt.core import Parameter, Source, Stage, UserError, declared, unknown
from tldt.data.episodes.folds import copies, deal
from tldt.data.reading.reader import read_corpus
from tldt.data.scoring.counts import Counts, count_matches, f1_by_type, pooled_shares, total
from tldt.data.scoring.packed_tags import pack
from tldt.data.text import Sentence, mentions, types_of
from tldt.fewshot import config as configs
from tldt.fewshot.config import FewShotConfig
from tldt.model.emissions.named import Named
from tldt.model.encoder.devices import device_name
from tldt.model.encoder.features import Shard, frozen_part, open_store, plan_shards
from tldt.model.parts.tagset import TagSet
from tldt.model.systems.base import System, words_of
from tldt.model.systems.tuning import TuningSettings
from tldt.studies.base import TaggerStudy, Tested
from tldt.sweep.study import Config, Outcome, Value
from tldt.tagging.examples import MOST_WORDS, ReadExamples, as_sentences
from tldt.tagging.folder import BASE, ModelFolder
from tldt.tagging.loading import load_system
from tldt.tagging.scripts import reading_warning
from tldt.tagging.tagger import Tagger

FOLDS = 5
_INNER_FOLDS, _FEWEST = 4, 10
_STANDARD_ERRORS = 2.0
_PARAMETERS = tuple(
    name for name in (*declared(Named.Settings), *declared(TuningSettings)) if not name.startswith("names_")
)
_SCORES = (
    "Here validation F1 is a configuration's cross-validated F1 less two standard errors of its gain over "
    "the default, so the default leads unless another is convincingly better. `plain_f1` is the F1 itself."
)


class OwnStudy(TaggerStudy):
    """Searches the settings with which the ready model adapts to one labelled file."""

    kind = "own"
    method_version = 1
    switches = ("tune",)

    def __init__(self, *, benchmark: str, data_dir: Path | None = None) -> None:
        super().__init__(benchmark=benchmark, data_dir=data_dir)
        if not Source.parse(benchmark).name:
            raise UserError("name your labelled file: --benchmark FILE")
        self._model = ModelFolder.open(BASE, ready=True).manifest["settings"]
        self._sentences: list[Sentence] = []
        self._notes: list[str] = []
        self._by_default: dict[tuple[str, int], list[dict[str, Counts]]] = {}

    @classmethod
    def parameters(cls) -> dict[str, Parameter]:
        return {name: FewShotConfig.parameters()[name] for name in _PARAMETERS}

    def active(self, parameters: Mapping[str, Value]) -> set[str]:
        return FewShotConfig.active({**self._model, **self.kept_defaults, **parameters}) & set(_PARAMETERS)

    def resolve(self, parameters: Mapping[str, Value]) -> Config:
        for name in parameters.keys() - _PARAMETERS:
            raise unknown("parameter", name, _PARAMETERS)
        values = self._parsed(parameters).in_effect()
        return {name: values[name] for name in _PARAMETERS if name in values}

    def folds(self) -> list[str]:
        return [f"fold{number}" for number in range(1, FOLDS + 1)]

    def prepare(self, config: Config) -> list[str]:
        if not self._sentences:
            self._sentences, self._notes = _read(Source.parse(self.benchmark))
            self._source = ModelFolder.open(BASE, ready=True).encoder()
        return self._notes

    def inputs(self, config: Config) -> list[Any]:
        return [[[s.words, s.tags] for s in self._sentences], self._source.identity, self._model]

    def stages(self, config: Config) -> Sequence[Stage]:
        return [shard.stage for shard in self._shards]

    def needs_whole_gpu(self, config: Config) -> bool:
        return bool(config["tune"])

    def describe(self) -> dict[str, Any]:
        domain = {"sentences": len(self._sentences), "types": list(types_of(self._sentences))}
        ranking = {"scores": _SCORES, "needs_seeds": False, "tested_metric": "plain_f1"}
        return {"domains": {"own": domain}, **ranking, **super().describe()}

    def run(self, config: Config, fold: str, seed: int) -> Outcome:
        """The seed deals the inner folds. Nothing else is random."""
        known, tested = self._split(fold)
        system, default = self._system(config), self.resolve({})
        if (fold, seed) not in self._by_default:
            self._by_default[fold, seed] = self._cross_validated(self._system(default), known, seed)
        reference = self._by_default[fold, seed]
        tagged = self._tagged(system, known, tested)
        results = {
            "validation": reference if config == default else self._cross_validated(system, known, seed),
            "test": _counts(tested, tagged),
        }
        shares = {split: _shares(counts) for split, counts in results.items()}
        gains = [own - other for own, other in zip(shares["validation"], _shares(reference), strict=True)]
        # Copies of a sentence are one piece of evidence.
        by_text = [sum(gains[position] for position in group) for group in copies(known)]
        margin = _STANDARD_ERRORS * stdev(by_text) * len(by_text) ** 0.5 / len(gains)
        validation, test = (total(c for row in results[split] for c in row.values()) for split in results)
        return Outcome(
            metrics={
                "validation_f1": validation.f1 - margin,
                "plain_f1": validation.f1,
                "test_f1": test.f1,
                "test_precision": test.precision,
                "test_recall": test.recall,
            },
            device=device_name(system.embedder.device),
            per_type={split: f1_by_type(counts) for split, counts in results.items()},
            episode_f1={
                # The folds validate on nearly the same sentences, so all five are one piece of evidence.
                "validation": [
                    validation.f1 - margin + (each - validation.f1) * FOLDS**0.5
                    for each in shares["validation"]
                ],
                "test": shares["test"],
            },
            details={"predictions": pack(tagged)},
        )

    def tested(self, config: Config, fold: str) -> Tested:
        return Tested([self._split(fold)[1]])

    def export(self, config: Config, metrics: Sequence[Mapping[str, float]], path: Path) -> None:
        """A saved tagger, adapted to all the sentences."""
        folder = self._folder(config)
        Tagger(folder, load_system(folder)).adapt(ReadExamples(self._sentences)).write(path)

    def _split(self, fold: str) -> tuple[list[Sentence], list[Sentence]]:
        """The sentences that a fold knows, and those that it holds out."""
        held = deal(self._sentences, FOLDS)[self.folds().index(fold)]
        known = [sentence for position, sentence in enumerate(self._sentences) if position not in held]
        return known, [self._sentences[position] for position in held]

    def _parsed(self, parameters: Mapping[str, Value]) -> FewShotConfig:
        return configs.parse({**self._model, **self.kept_defaults, **parameters})

    def _folder(self, config: Config) -> ModelFolder:
        return ModelFolder.open(BASE, ready=True).with_settings(**{**self.kept_defaults, **config})

    @cached_property
    def _shards(self) -> list[Shard]:
        part = frozen_part(self._parsed({}), self._source, self.auto_precision)
        assert part is not None
        names = filter(None, TagSet.of(types_of(self._sentences), {}).wordings)
        return plan_shards(part, [[*words_of(self._sentences), *names]])

    def _system(self, config: Config) -> System:
        return load_system(self._folder(config), open_store(self._shards))

    def _cross_validated(self, system: System, known: list[Sentence], seed: int) -> list[dict[str, Counts]]:
        counts: dict[int, dict[str, Counts]] = {}
        for held in deal(known, _INNER_FOLDS, seed):
            support = [sentence for position, sentence in enumerate(known) if position not in held]
            queries = [known[each] for each in held]
            counts.update(zip(held, _counts(queries, self._tagged(system, support, queries)), strict=True))
        return [counts[position] for position in range(len(known))]

    @torch.no_grad()
    def _tagged(self, system: System, support: list[Sentence], queries: list[Sentence]) -> list[list[str]]:
        # A rare type that has no example here can still be found by its name.
        predictor = system.adapt(support, dict.fromkeys(types_of(self._sentences), "")).predictor
        return predictor.tag(words_of(queries))


def _counts(queries: list[Sentence], tagged: list[list[str]]) -> list[dict[str, Counts]]:
    return [count_matches([query.tags], [tags]) for query, tags in zip(queries, tagged, strict=True)]


def _read(source: Source) -> tuple[list[Sentence], list[str]]:
    path = source.name if source.name.startswith("hf:") else Path(source.name).expanduser()
    corpus = read_corpus(path, **source.options)
    sentences = list(as_sentences(corpus.sentences, corpus.origins))
    groups = copies(sentences)
    labelled = sum(bool(mentions(sentences[position] for position in group)) for group in groups)
    if len(groups) < _FEWEST or labelled < FOLDS:
        raise UserError(
            f"{path}: a sweep needs {_FEWEST} different sentences, {FOLDS} of them with an entity, and this "
            f"has {len(groups)} and {labelled}. `tldt fit` needs no more than one"
        )
    if sum(len(sentence.words) for sentence in sentences) > MOST_WORDS:
        raise UserError(f"{path}: a tagger can have {MOST_WORDS:,} words of examples, and this has more")
    unreadable = reading_warning(words_of(sentences), None, is_english=True)
    notes = [f"{Path(source.name).name}: {repair}." for repair in corpus.repairs]
    return sentences, [*notes, *([f"Warning: {unreadable}."] if unreadable else []), _SCORES]


def _shares(counts: list[dict[str, Counts]]) -> list[float]:
    return pooled_shares([total(row.values()) for row in counts])
