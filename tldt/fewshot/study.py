"""The few-shot study, as the sweep engine sees it."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from tldt.assets import Asset
from tldt.data.benchmark import Benchmark, fold_names, load_benchmark
from tldt.data.tags import types_of
from tldt.errors import unknown
from tldt.fewshot import config as configs
from tldt.fewshot import final_fit
from tldt.fewshot.config import FewShotConfig
from tldt.fewshot.trial import run_trial
from tldt.files import digest
from tldt.model import custom
from tldt.model.building import frozen_part
from tldt.model.features import FeatureStore, FrozenPart, Shard, open_store, plan_shards
from tldt.model.source import EncoderSource, locate
from tldt.model.systems.base import System, words_of
from tldt.model.tagset import TagSet
from tldt.studies import TaggerStudy
from tldt.sweep.study import Config, Outcome, Value
from tldt.tagging.folder import ModelFolder
from tldt.tagging.trust import remember_as_own


class FewShotStudy(TaggerStudy):
    kind = "fewshot"
    method_version = 1
    switches = configs.SWITCHES
    data_parameters = (
        "encoder",
        "layer",
        "tuned_layers",
        "precision",
        "pooling",
        "pairwise",
        "shots",
        "queries",
    )

    def __init__(self, *, benchmark: str, data_dir: Path | None = None) -> None:
        super().__init__(benchmark=benchmark, data_dir=data_dir)
        self._benchmarks: dict[int, Benchmark] = {}
        self._sources: dict[str, EncoderSource] = {}
        self._shards: dict[tuple[FrozenPart, str], list[Shard]] = {}
        self._possible: set[tuple[int, int]] = set()

    def __getstate__(self) -> tuple[dict[str, Any], dict[str, str]]:
        return vars(self), custom.SOURCES

    def __setstate__(self, state: tuple[dict[str, Any], dict[str, str]]) -> None:
        vars(self).update(state[0])
        custom.load(state[1])

    def resolve(self, parameters: Mapping[str, Value]) -> Config:
        return configs.resolve(parameters)

    def is_active(self, name: str, parameters: Mapping[str, Value]) -> bool:
        if name not in (known := configs.config_class().model_fields):
            raise unknown("parameter", name, known)
        return name in configs.active_names(parameters)

    def folds(self) -> list[str]:
        return fold_names(self.benchmark)

    def prepare(self, config: Config) -> list[str]:
        parsed = configs.parse(config)
        benchmark = self.data(parsed)
        self._refuse_impossible_episodes(benchmark, parsed)
        self._shards_of(parsed)
        remember_as_own(custom.SOURCES)
        return benchmark.notes

    def data_hash(self, config: Config) -> str:
        parsed = configs.parse(config)
        chosen = (config.get("emission"), config.get("transition"))
        code = [source for name, source in sorted(custom.SOURCES.items()) if name in chosen]
        return digest([self.data(parsed).content_hash, self.source(parsed).fingerprint, *code])

    def assets(self, config: Config) -> Sequence[Asset]:
        parsed = configs.parse(config)
        return [*self.source(parsed).assets(), *(shard.asset for shard in self._shards_of(parsed))]

    def needs_whole_gpu(self, config: Config) -> bool:
        return config["tuned_layers"] != 0 or bool(config.get("pairwise"))

    def describe(self) -> dict[str, Any]:
        benchmark = next(iter(self._benchmarks.values()), None)
        if benchmark is None:
            return {}
        return {
            "domains": {
                name: {"sentences": len(domain.sentences()), "types": list(domain.types)}
                for name, domain in benchmark.domains.items()
            },
            "folds": {fold.name: fold._asdict() for fold in benchmark.folds},
            "encoders": {name: source.fingerprint for name, source in self._sources.items()},
            "custom": dict(custom.SOURCES),
        }

    def run(self, config: Config, fold: str, seed: int) -> Outcome:
        parsed = configs.parse(config)
        benchmark = self.data(parsed)
        chosen = next(candidate for candidate in benchmark.folds if candidate.name == fold)
        return run_trial(
            parsed, benchmark, chosen, seed, source=self.source(parsed), cache=self.cache(parsed)
        )

    def export(self, config: Config, metrics: Sequence[Mapping[str, float]], path: Path) -> None:
        parsed = configs.parse(config)
        domains = list(self.data(parsed).domains.values())
        final_fit.fit_and_write(
            parsed, domains, metrics, path, source=self.source(parsed), cache=self.cache(parsed)
        )

    @staticmethod
    def load_model(folder: ModelFolder) -> System:
        return final_fit.load(configs.parse(folder.config.parameters), folder)

    def data(self, config: FewShotConfig) -> Benchmark:
        if config.shots not in self._benchmarks:
            loaded = load_benchmark(self.benchmark, shots=config.shots, data_dir=self.data_dir)
            same = (known for known in self._benchmarks.values() if known.content_hash == loaded.content_hash)
            self._benchmarks[config.shots] = next(same, loaded)
        return self._benchmarks[config.shots]

    def source(self, config: FewShotConfig) -> EncoderSource:
        if config.encoder not in self._sources:
            self._sources[config.encoder] = locate(config.encoder)
        return self._sources[config.encoder]

    def cache(self, config: FewShotConfig) -> FeatureStore | None:
        shards = self._shards_of(config)
        return open_store(shards) if shards else None

    def _shards_of(self, config: FewShotConfig) -> list[Shard]:
        benchmark, part = self.data(config), frozen_part(config, self.source(config))
        if part is None:
            return []
        key = (part, benchmark.content_hash)
        if key not in self._shards:
            domains = benchmark.domains.values()
            # Names that only a test half has come last, so that they cannot change how others round.
            known = TagSet(tuple(label for domain in domains for label in domain.types))
            every = TagSet(tuple(label for domain in domains for label in types_of(domain.sentences())))
            corpora = [*(words_of(domain.sentences()) for domain in domains), known.phrases, every.phrases]
            self._shards[key] = plan_shards(part, corpora)
        return self._shards[key]

    def _refuse_impossible_episodes(self, benchmark: Benchmark, config: FewShotConfig) -> None:
        shots, queries = config.shots, config.queries
        if (shots, queries) in self._possible:
            return
        for name in dict.fromkeys(
            name for fold in benchmark.folds for name in (*fold.train, fold.validation)
        ):
            benchmark.domains[name].training_sampler(shots=shots, queries=queries)
        for fold in benchmark.folds:
            benchmark.domains[fold.test].episodes("test", shots=shots, queries=queries, count=1)
        self._possible.add((shots, queries))
