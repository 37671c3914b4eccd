"""Nested cross-validation on the user's own sentences.

A fold holds out a fifth of them. The rest are cross-validated again, which chooses that fold's configuration,
and only then is the fifth scored. So the reported score includes the search's own mistakes.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import stdev
from typing import Any

from tldt.core import Parameter, Source, Stage, UserError, digest
from tldt.core.removed import unknown_parameter
from tldt.core.validation import validated
from tldt.data.episodes.folds import copies, deal
from tldt.data.reading.reader import read_corpus
from tldt.data.scoring.counts import Counts, count_matches, f1_by_type, pooled_shares, total
from tldt.data.scoring.packed_tags import pack
from tldt.data.text import Sentence, mentions, types_of
from tldt.fewshot import config as configs
from tldt.fewshot.config import FewShotConfig
from tldt.model.encoder.devices import choose_device, device_name
from tldt.model.encoder.features import Shard, frozen_part, open_store, plan_shards
from tldt.model.encoder.source import EncoderSource
from tldt.model.parts.tagset import TagSet
from tldt.own.predictions import CrossValidatedPredictions
from tldt.own.settings import OF_MODEL, TaggerChoices, ready_folder, tunable_parameters
from tldt.studies.base import TaggerStudy, Tested
from tldt.sweep.study import Config, Outcome, Value
from tldt.tagging.examples import MOST_WORDS, ReadExamples, as_sentences
from tldt.tagging.folder import ModelFolder
from tldt.tagging.loading import load_system
from tldt.tagging.tagger import Tagger

FOLDS = 5
_FEWEST = 10
_SCORES = (
    "Here validation F1 is a configuration's cross-validated F1 less one standard error of its gain over "
    "the default, so the default leads unless another seems better. `plain_f1` is the F1 itself."
)


class OwnStudy(TaggerStudy):
    """Chooses a ready model for one labelled file, whether to tune it, and its threshold."""

    kind = "own"
    method_version = 3
    switches = ("tune",)

    def __init__(self, *, benchmark: str, data_dir: Path | None = None) -> None:
        super().__init__(benchmark=benchmark, data_dir=data_dir)
        if not Source.parse(benchmark).name:
            raise UserError("name your labelled file: --benchmark FILE")
        self._sentences = ReadExamples()
        self._notes: list[str] = []
        self._ready: dict[Value, EncoderSource] = {}
        self._predictions: dict[str, CrossValidatedPredictions] = {}

    def __getstate__(self) -> Any:
        state, code = super().__getstate__()
        return state | {"_predictions": {}}, code

    @classmethod
    def parameters(cls) -> dict[str, Parameter]:
        return tunable_parameters()

    def active(self, parameters: Mapping[str, Value]) -> set[str]:
        of_model = FewShotConfig.active(self._folder(parameters).manifest.settings)
        return {*TaggerChoices.parameters(), *of_model.intersection(OF_MODEL)}

    def resolve(self, parameters: Mapping[str, Value]) -> Config:
        for name in parameters.keys() - self.parameters():
            raise unknown_parameter(name, self.parameters())
        values = configs.parse(self._folder(parameters).manifest.settings).in_effect()
        return vars(self._choices(parameters)) | {name: values[name] for name in OF_MODEL if name in values}

    def folds(self) -> list[str]:
        return [f"fold{number}" for number in range(1, FOLDS + 1)]

    def prepare(self, config: Config) -> list[str]:
        if not self._sentences:
            self._sentences, self._notes = _read(Source.parse(self.benchmark))
        for each in (self.resolve({}), config):
            if each["model"] not in self._ready:
                self._ready[each["model"]] = self._folder(each).encoder()
        return self._notes

    def inputs(self, config: Config) -> list[Any]:
        """Identify the sentences and the model, and also the default's model, which each score is set
        against.
        """
        models = [config["model"], self.resolve({})["model"]]
        facts = [ready_folder(name).manifest.model_dump(exclude_defaults=True) for name in models]
        return [[[s.words, s.tags] for s in self._sentences], self._ready[models[0]].identity, facts]

    def stages(self, config: Config) -> Sequence[Stage]:
        models = dict.fromkeys([self.resolve({})["model"], config["model"]])
        return [shard.stage for model in models for shard in self._shards(model)]

    def needs_gpu(self, config: Config) -> bool:
        return bool(config["tune"])

    def describe(self) -> dict[str, Any]:
        domain = {"sentences": len(self._sentences), "types": list(types_of(self._sentences))}
        ranking = {"scores": _SCORES, "needs_seeds": False, "tested_metric": "plain_f1"}
        return {"domains": {"own": domain}, **ranking, **super().describe()}

    def run(self, config: Config, fold: str, seed: int) -> Outcome:
        """The seed deals the inner folds. Nothing else is random."""
        (known, tested), default = self._split(fold), self.resolve({})
        reference, validated_tags = (
            self._predicted(each, fold, seed).known_tags(_threshold(each)) for each in (default, config)
        )
        tagged = self._predicted(config, fold, seed).tested_tags(_threshold(config))
        results = {"validation": _counts(known, validated_tags), "test": _counts(tested, tagged)}
        shares = {split: _shares(counts) for split, counts in results.items()}
        by_default = _shares(_counts(known, reference))
        gains = [own - other for own, other in zip(shares["validation"], by_default, strict=True)]
        # Copies of a sentence are one piece of evidence.
        by_text = [sum(gains[position] for position in group) for group in copies(known)]
        margin = stdev(by_text) * len(by_text) ** 0.5 / len(gains)
        validation, test = (total(c for row in results[split] for c in row.values()) for split in results)
        return Outcome(
            metrics={
                "validation_f1": validation.f1 - margin,
                "plain_f1": validation.f1,
                "test_f1": test.f1,
                "test_precision": test.precision,
                "test_recall": test.recall,
            },
            device=device_name(choose_device(runs_encoder=bool(config["tune"]))),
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
        folder = replace(folder, manifest=folder.manifest.but(threshold=_threshold(config)))
        Tagger(folder, load_system(folder)).adapt(self._sentences).write(path)

    def _split(self, fold: str) -> tuple[ReadExamples, ReadExamples]:
        """The sentences that a fold knows, and those that it holds out."""
        held = deal(self._sentences, FOLDS)[self.folds().index(fold)]
        known = [position for position in range(len(self._sentences)) if position not in held]
        return self._sentences.at(known), self._sentences.at(held)

    def _choices(self, parameters: Mapping[str, Value]) -> TaggerChoices:
        given = {**self.kept_defaults, **parameters}
        return validated(TaggerChoices, {name: given[name] for name in TaggerChoices.parameters()})

    def _folder(self, parameters: Mapping[str, Value]) -> ModelFolder:
        given = {**self.kept_defaults, **parameters}
        folder = ready_folder(self._choices(parameters).model)
        return folder.with_settings(**{name: given[name] for name in OF_MODEL})

    def _shards(self, model: Value) -> list[Shard]:
        stored = self._folder({"model": model}).manifest.settings
        part = frozen_part(configs.parse(stored), self._ready[model], self.auto_precision)
        assert part is not None
        names = filter(None, TagSet.of(types_of(self._sentences), {}).wordings)
        return plan_shards(part, [[*self._sentences.words_for_model(), *names]])

    def _predicted(self, config: Config, fold: str, seed: int) -> CrossValidatedPredictions:
        """Tuning is slow, so configurations that differ only in their threshold share one."""
        if (key := digest([config | {"threshold": "none"}, fold, seed])) not in self._predictions:
            folder = self._folder(config)
            model = Tagger(folder, load_system(folder, open_store(self._shards(config["model"]))))
            self._predictions[key] = CrossValidatedPredictions(
                model, types_of(self._sentences), *self._split(fold), seed
            )
        return self._predictions[key]


def _threshold(config: Config) -> float | None:
    return None if config["threshold"] == "none" else float(config["threshold"])


def _counts(queries: list[Sentence], tagged: list[list[str]]) -> list[dict[str, Counts]]:
    return [count_matches([query.tags], [tags]) for query, tags in zip(queries, tagged, strict=True)]


def _read(source: Source) -> tuple[ReadExamples, list[str]]:
    path = source.name if source.name.startswith("hf:") else Path(source.name).expanduser()
    corpus = read_corpus(path, **source.options)
    sentences = as_sentences(corpus.sentences, corpus.origins)
    groups = copies(sentences)
    labelled = sum(bool(mentions(sentences[position] for position in group)) for group in groups)
    if len(groups) < _FEWEST or labelled < FOLDS:
        raise UserError(
            f"{path}: a sweep needs {_FEWEST} different sentences, {FOLDS} of them with an entity, and this "
            f"has {len(groups)} and {labelled}. `tldt fit` needs no more than one"
        )
    if sum(len(sentence.words) for sentence in sentences) > MOST_WORDS:
        raise UserError(f"{path}: a tagger can have {MOST_WORDS:,} words of examples, and this has more")
    return sentences, [*(f"{Path(source.name).name}: {repair}." for repair in corpus.repairs), _SCORES]


def _shares(counts: list[dict[str, Counts]]) -> list[float]:
    return pooled_shares([total(row.values()) for row in counts])
