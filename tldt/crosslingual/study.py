"""The cross-lingual study, as the sweep engine sees it. Its one fold is the target language."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from tldt.assets import Asset
from tldt.crosslingual import config as configs
from tldt.crosslingual import finetuned
from tldt.crosslingual.catalogue import Catalogue
from tldt.crosslingual.finetuned import FineTuning
from tldt.crosslingual.languages import Languages
from tldt.crosslingual.metalearned import MetaLearning
from tldt.data.tags import types_of
from tldt.errors import UserError, unknown
from tldt.fewshot import final_fit
from tldt.fewshot.study import FewShotStudy
from tldt.files import digest
from tldt.model.systems.base import Adapted, System
from tldt.studies import TaggerStudy
from tldt.sweep.study import Config, Outcome, Value
from tldt.tagging.folder import ModelFolder


class CrossLingualStudy(TaggerStudy):
    kind = "crosslingual"
    method_version = 1
    switches = configs.SWITCHES
    data_parameters = (
        *(
            "method",
            "encoder",
            "precision",
            "train",
            "validate_on",
            "train_sentences",
            "validation_sentences",
        ),
        *("tokenizer", "bpe_size", "bpe_text", "frozen", "view_sentence", "shots", "supports"),
        *(configs.PREFIX + name for name in FewShotStudy.data_parameters),
    )

    def __init__(self, *, benchmark: str, data_dir: Path | None = None) -> None:
        super().__init__(benchmark=benchmark, data_dir=data_dir)
        self.languages = Languages(benchmark, data_dir)
        self._catalogue = Catalogue(self.languages)
        self._notes: dict[str, list[str]] = {}

    def resolve(self, parameters: Mapping[str, Value]) -> Config:
        return configs.resolve(parameters, self.languages.target)

    def is_active(self, name: str, parameters: Mapping[str, Value]) -> bool:
        if name not in configs.NAMES:
            raise unknown("parameter", name, configs.NAMES)
        return name in configs.active_names(parameters, self.languages.target)

    def folds(self) -> list[str]:
        return [self.languages.target]

    def prepare(self, config: Config) -> list[str]:
        key = digest([config.get(name) for name in self.data_parameters])
        if key not in self._notes:
            self._notes[key] = self._check(config)
        return self._notes[key]

    def data_hash(self, config: Config) -> str:
        method, languages = self.method(config), self.languages
        splits = [(languages.target, split) for split in ("train", "validation", "test")]
        splits += [(each, split) for each in method.settings.languages for split in ("train", "validation")]
        vocabulary = self._catalogue.vocabulary(method.settings)
        hashes = [languages.content_hash(*each) for each in splits]
        return digest([hashes, method.source.fingerprint, vocabulary and vocabulary.fingerprint])

    def assets(self, config: Config) -> Sequence[Asset]:
        method = self.method(config)
        shards = method.shards if isinstance(method, MetaLearning) else []
        return [*method.source.assets(), *(shard.asset for shard in shards)]

    def needs_whole_gpu(self, config: Config) -> bool:
        if config["method"] == "finetune":
            return not config["frozen"]
        return config["fewshot.tuned_layers"] != 0 or bool(config.get("fewshot.pairwise"))

    def describe(self) -> dict[str, Any]:
        return self.languages.describe() | self._catalogue.describe()

    def run(self, config: Config, fold: str, seed: int) -> Outcome:
        return self.method(config).run(seed)

    def export(self, config: Config, metrics: Sequence[Mapping[str, float]], path: Path) -> None:
        method = self.method(config)
        if isinstance(method, MetaLearning):
            method.export(metrics, path)
        else:
            method.export(path)

    @staticmethod
    def load_model(folder: ModelFolder) -> System | Adapted:
        # Tagging needs no language, and the benchmark's file may be gone.
        parsed = configs.parse(folder.config.parameters, target="any")
        if parsed.settings.method == "fewshot":
            return final_fit.load(parsed.fewshot, folder)
        return finetuned.load(parsed.settings, folder)

    def method(self, config: Config) -> FineTuning | MetaLearning:
        parsed = configs.parse(config, self.languages.target)
        settings = parsed.settings
        source = self._catalogue.source(settings.encoder)
        if settings.method == "fewshot":
            return MetaLearning(settings, parsed.fewshot, self.languages, source)
        return FineTuning(settings, self.languages, source, self._catalogue.vocabulary(settings))

    def _check(self, config: Config) -> list[str]:
        method, languages = self.method(config), self.languages
        settings, notes = method.settings, []
        self.data_hash(config)  # Reads every split that a worker will need.
        if isinstance(method, MetaLearning):
            _ = method.training, method.validation, method.supports, method.shards  # Each can be impossible.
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
