"""The cross-lingual study, as the sweep engine sees it. Its one fold is the target language."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from tldt.core import Cost, Parameter, Stage, UserError, digest
from tldt.crosslingual import config as configs
from tldt.crosslingual.catalogue import Catalogue
from tldt.crosslingual.finetuned import FineTuning
from tldt.crosslingual.languages import Languages
from tldt.crosslingual.metalearned import MetaLearning
from tldt.data.text import types_of
from tldt.fewshot import learner
from tldt.fewshot.smoke_test import smoke_test
from tldt.model.systems.building import check_encoder
from tldt.studies.base import TaggerStudy, Tested
from tldt.studies.seen_marks import marked, seen_warning
from tldt.sweep.study import Config, Outcome, Value


class CrossLingualStudy(TaggerStudy):
    """Trains on some languages, and is tested on another."""

    kind = "crosslingual"
    method_version = 1

    def __init__(self, *, benchmark: str, data_dir: Path | None = None) -> None:
        super().__init__(benchmark=benchmark, data_dir=data_dir)
        self.switches = configs.switches()
        self.languages = Languages(benchmark, data_dir)
        self._catalogue = Catalogue(self.languages, self.source, self.beside)
        self._notes: dict[str, list[str]] = {}

    @classmethod
    def parameters(cls) -> dict[str, Parameter]:
        return configs.parameters()

    def resolve(self, parameters: Mapping[str, Value]) -> Config:
        return configs.resolve(
            {**self.kept_defaults, **configs.with_preset(parameters)}, self.languages.target
        )

    def active(self, parameters: Mapping[str, Value]) -> set[str]:
        return configs.active(
            {**self.kept_defaults, **configs.with_preset(parameters)}, self.languages.target
        )

    def folds(self) -> list[str]:
        return [self.languages.target]

    def prepare(self, config: Config) -> list[str]:
        key = digest([config.get(name) for name in self.data_parameters])
        if key not in self._notes:
            self._notes[key] = self._check(config)
        return self._notes[key]

    def inputs(self, config: Config) -> list[Any]:
        method, languages = self.method(config), self.languages
        splits = [(languages.target, split) for split in ("train", "validation", "test")]
        splits += [(each, split) for each in method.settings.languages for split in ("train", "validation")]
        vocabulary = self._catalogue.vocabulary(method.settings)
        hashes = [languages.content_hash(*each) for each in splits]
        return [hashes, method.source.identity, vocabulary and vocabulary.fingerprint]

    def stages(self, config: Config) -> Sequence[Stage]:
        return self.method(config).stages()

    def needs_gpu(self, config: Config) -> bool:
        parsed = configs.parse(config, self.languages.target)
        # Even a frozen classifier's trial encodes its sentences itself.
        return parsed.settings.method == "finetune" or parsed.fewshot.runs_encoder

    def try_own_code(self, config: Config) -> None:
        if (parts := self.untried_parts(config)) and isinstance(method := self.method(config), MetaLearning):
            smoke_test(learner.Learner(method.config, method.source, []), method.training, parts)

    def trial_cost(self, config: Config, fold: str) -> Cost:
        self.prepare(config)
        return self.method(config).cost()

    def describe(self) -> dict[str, Any]:
        target = self.languages.target
        tested = {"test_data": {target: self.languages.content_hash(target, "test")}} if self._notes else {}
        return tested | self.languages.describe() | super().describe() | self._catalogue.describe()

    def run(self, config: Config, fold: str, seed: int) -> Outcome:
        outcome = self.method(config).run(seed)
        return marked(outcome, fold, self._seen(config))

    def tested(self, config: Config, fold: str) -> Tested:
        method = self.method(config)
        return Tested(
            [self.languages.test] * (len(method.supports) if isinstance(method, MetaLearning) else 1)
        )

    def export(self, config: Config, metrics: Sequence[Mapping[str, float]], path: Path) -> None:
        self.method(config).export(metrics, path)

    def method(self, config: Config) -> FineTuning | MetaLearning:
        """What runs and exports this configuration."""
        parsed = configs.parse(config, self.languages.target)
        settings = parsed.settings
        if settings.method == "fewshot":
            source = self.encoder(parsed.fewshot)
            return MetaLearning(settings, parsed.fewshot, self.languages, source, self.auto_precision)
        return FineTuning(
            settings, self.languages, self.source(settings.encoder), self._catalogue.vocabulary(settings)
        )

    def _seen(self, config: Config) -> list[str]:
        target, method = self.languages.target, self.method(config)
        tested = {target: lambda: self.languages.test}
        return self.seen_domains(method.config, target, tested) if isinstance(method, MetaLearning) else []

    def _check(self, config: Config) -> list[str]:
        method, languages = self.method(config), self.languages
        settings, notes = method.settings, []
        self.data_hash(config)  # Reads every split that a worker will need.
        if isinstance(method, MetaLearning):
            check_encoder(method.config, method.source)
            notes += seen_warning(method.config.allow_seen, self._seen(config))
            _ = method.training, method.validation, method.supports  # Each can be impossible.
        else:
            method.viewed()
            if not (types := types_of(method.training())):
                raise UserError(f"train={settings.train}: its training sentences have no entities")
            if lacking := sorted(set(types_of(languages.test)) - set(types)):
                notes.append(f"Warning: trained on {settings.train}, no model can find {', '.join(lacking)}.")
        if seen := languages.unseen.count(False):
            notes.append(
                f"{seen} of the {len(languages.test)} test sentences of {languages.target} are also in its "
                "training or validation split. test_unseen_f1 leaves them out."
            )
        return [*languages.repairs, *notes, *self._catalogue.warnings(settings)]
