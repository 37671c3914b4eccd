"""The few-shot study, as the sweep engine sees it."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from tldt.core import Cost, Parameter, Stage, UserError, digest, ensure
from tldt.data.corpora.benchmark import Benchmark, Fold, fold_names, load_benchmark, spare_count
from tldt.data.episodes.domain import Domain, EpisodeDomain
from tldt.data.episodes.k_shot import Episode
from tldt.data.text import types_of
from tldt.fewshot import backbone, outline, staged
from tldt.fewshot import config as configs
from tldt.fewshot.answers import AnswerKey
from tldt.fewshot.config import FewShotConfig
from tldt.fewshot.cost import backbone_cost, staged_cost, trial_cost
from tldt.fewshot.episodes import episodes_of, scored_episodes
from tldt.fewshot.functions import SPLITS, Answers, timed_call
from tldt.fewshot.learner import Learner
from tldt.fewshot.smoke_test import naming_own_code, smoke_test
from tldt.fewshot.trial import run_trial
from tldt.model.encoder.costs import most_gpu_memory
from tldt.model.encoder.features import FrozenPart, Shard, frozen_part, plan_shards
from tldt.model.parts.tagset import TagSet
from tldt.model.staged.recording import FORMAT_VERSION, Recording
from tldt.model.systems.base import words_of
from tldt.model.systems.function import NO_MODEL
from tldt.studies.base import TaggerStudy, Tested
from tldt.studies.seen_marks import marked, seen_warning
from tldt.studies.speed import speed_stage
from tldt.sweep.study import Config, Outcome, Value


class FewShotStudy(TaggerStudy):
    """Meta-trains on some domains, and is scored on episodes from others."""

    kind = "fewshot"
    method_version = 1

    def __init__(self, *, benchmark: str, data_dir: Path | None = None) -> None:
        super().__init__(benchmark=benchmark, data_dir=data_dir)
        self.switches = FewShotConfig.switches()
        self._benchmarks: dict[tuple[int, int], Benchmark] = {}
        self._shards: dict[tuple[FrozenPart, str], list[Shard]] = {}
        self._layers: dict[FrozenPart, set[int]] = {}
        """The layers that are cached of each encoder, all of which one pass serves."""
        self._possible: set[str] = set()
        self._keys: dict[str, dict[str, AnswerKey]] = {}
        self._costs: dict[str, Cost] = {}
        self._seconds_per_call: dict[str, float] = {}

    @classmethod
    def parameters(cls) -> dict[str, Parameter]:
        return FewShotConfig.parameters()

    def resolve(self, parameters: Mapping[str, Value]) -> Config:
        config = configs.resolve({**self.kept_defaults, **configs.with_preset(parameters)})
        # A benchmark with fewer spare domains uses those that it has.
        return config | {"spare_domains": min(int(config["spare_domains"]), spare_count(self.benchmark))}

    def active(self, parameters: Mapping[str, Value]) -> set[str]:
        return FewShotConfig.active({**self.kept_defaults, **configs.with_preset(parameters)})

    def folds(self) -> list[str]:
        return fold_names(self.benchmark)

    def prepare(self, config: Config) -> list[str]:
        parsed = configs.parse(config)
        benchmark = self.data(parsed)
        self._refuse_impossible_episodes(benchmark, parsed)
        if parsed.is_function:
            return benchmark.notes
        self.check_possible(config)
        if (part := frozen_part(parsed, self.encoder(parsed), "fp32")) and not part.keeps_pieces:
            self._layers.setdefault(replace(part, layers=0), set()).add(part.layers)
        return [
            *benchmark.notes,
            *seen_warning(parsed.allow_seen, self._seen(parsed)),
            *self._spare_notes(parsed),
        ]

    def check_possible(self, config: Config) -> None:
        if not (parsed := configs.parse(config)).is_function:
            self.check_cut(parsed)

    def inputs(self, config: Config) -> list[Any]:
        parsed = configs.parse(config)
        return [self.data(parsed).content_hash, None if parsed.is_function else self.encoder(parsed).identity]

    def validates_on_test_data(self) -> bool:
        for benchmark in self._benchmarks.values():
            both = {fold.test for fold in benchmark.folds} & {
                n for f in benchmark.folds for n in f.validators
            }
            if any(isinstance(benchmark.domains[name], EpisodeDomain) for name in both):
                return True
        return False

    def stages(self, config: Config) -> Sequence[Stage]:
        return [] if configs.parse(config).is_function else self.learner(config).stages()

    def needs_gpu(self, config: Config) -> bool:
        parsed = configs.parse(config)
        return parsed.runs_encoder and not parsed.is_staged

    def gpu_memory(self, config: Config) -> float:
        if (parsed := configs.parse(config)).is_function:
            return 0
        source = self.encoder(parsed)
        is_pretraining = source.pretrained is not None and source.pretrained.stage is not None
        if is_pretraining or parsed.is_on("pairwise") or parsed.batch_size > 2:
            return math.inf
        return most_gpu_memory(source)

    def trial_stage(self, config: Config, fold: str, seed: int) -> Stage | None:
        if (parsed := configs.parse(config)).is_function:
            return self._function(config).stage
        if not parsed.is_staged:
            return None
        chosen, deciding = self.learner(config), backbone.deciding(parsed)
        facts = [
            FORMAT_VERSION,
            self.method_version,
            self.data_hash(config),
            self.own_code(deciding),
            deciding,
        ]
        name = f"backbones/{digest([*facts, fold, seed])}{self.repetition}.safetensors"
        return Stage(
            name=name,
            build=lambda path: backbone.write_backbone(chosen, *self._material(chosen, fold), seed, path),
            inputs=chosen.stages(),
            label="Backbones",
            gpu=parsed.runs_encoder,
            cost=partial(self._backbone_cost, chosen, fold),
            kept_as=name,  # Another processor, or a GPU a second time, would not give the same bytes.
        )

    def measuring_stage(self, config: Config) -> Stage | None:
        if (parsed := configs.parse(config)).is_on("pairwise") or parsed.is_function:
            return None  # Its speed depends on the examples.
        return speed_stage(self.encoder(parsed), parsed.layer, parsed.precision)

    def final_stage(self, config: Config, metrics: Sequence[Mapping[str, float]]) -> Stage | None:
        return None if configs.parse(config).is_function else super().final_stage(config, metrics)

    def summary(self, fixed: Config) -> list[str]:
        return outline.summary(fixed)

    def departures(self, fixed: Config) -> list[str]:
        return outline.departures(fixed, self.benchmark)

    def try_own_code(self, config: Config) -> None:
        if not (parts := self.untried_parts(config)):
            return
        benchmark = self.data(parsed := configs.parse(config))
        domains = [benchmark.domains[name] for name in benchmark.folds[0].train]
        if not parsed.is_function:
            smoke_test(self.learner(config), domains, parts)
            return
        with naming_own_code(parts):
            episode = episodes_of(parsed, domains[0], "validation")[0]
            self._seconds_per_call[parsed.system] = timed_call(parsed.system, episode)

    def trial_cost(self, config: Config, fold: str) -> Cost:
        self.prepare(config)
        if configs.parse(config).is_function:
            return Cost(seconds=0, gpu_seconds=0, memory=0)  # Its calls are those of its stage.
        chosen = self.learner(config)
        domains, episodes = self._material(chosen, fold)
        if chosen.config.is_staged:
            return staged_cost(chosen, domains, episodes)
        return trial_cost(chosen, domains, episodes["validation"], episodes["test"])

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
            "test_data": {fold.name: benchmark.domains[fold.test].content_hash() for fold in benchmark.folds},
            "spare": list(benchmark.spare),
            **super().describe(),
        }

    def run(self, config: Config, fold: str, seed: int) -> Outcome:
        if (parsed := configs.parse(config)).is_function:
            return self._function(config).outcome(self.episodes(parsed, fold))
        chosen = self.learner(config)
        roles, keys = self._fold(chosen.config, fold), self._answers(parsed, fold)
        if stage := self.trial_stage(config, fold, seed):
            outcome = staged.run_staged(chosen.config, Recording.read(ensure(stage)), keys, seed)
        else:
            outcome = run_trial(chosen, self.data(chosen.config), roles, keys, seed)
        return marked(outcome, roles.test, self._seen(chosen.config))

    def tested(self, config: Config, fold: str) -> Tested:
        episodes = self.episodes(configs.parse(config), fold)["test"]
        is_n_way = all(each.is_n_way for each in episodes)
        return Tested([each.queries for each in episodes], is_pooled=is_n_way, is_io=is_n_way)

    def export(self, config: Config, metrics: Sequence[Mapping[str, float]], path: Path) -> None:
        if configs.parse(config).is_function:
            raise UserError(f"{config['system']} {NO_MODEL}. Name another arm with --arm")
        chosen = self.learner(config)
        fit = staged.final_fit if chosen.config.is_staged else Learner.final_fit
        chosen.export(list(self.data(chosen.config).domains.values()), metrics, path, fit)

    def data(self, config: FewShotConfig) -> Benchmark:
        """The benchmark, loaded once. Ready-made episodes differ with the number of shots."""
        shots, spare = key = config.shots, config.spare_domains
        if key not in self._benchmarks:
            loaded = load_benchmark(self.benchmark, shots=shots, data_dir=self.data_dir, spare=spare)
            same = (known for known in self._benchmarks.values() if known.content_hash == loaded.content_hash)
            self._benchmarks[key] = next(same, loaded)
        return self._benchmarks[key]

    def episodes(self, config: FewShotConfig, fold: str) -> dict[str, Sequence[Episode]]:
        """Return a fold's `scored_episodes`."""
        return {use: key.episodes for use, key in self._answers(config, fold).items()}

    def learner(self, config: Config) -> Learner:
        """The method at this configuration, with shards for every sentence of the benchmark."""
        parsed = configs.parse(config)
        benchmark, source = self.data(parsed), self.encoder(parsed)
        if (part := frozen_part(parsed, source, self.auto_precision)) is None:
            return Learner(parsed, source, [])
        key = (part, benchmark.content_hash)
        if key not in self._shards:
            domains = benchmark.domains.values()
            # Names that only a test half has come last, so that they cannot change how others round.
            known = TagSet(tuple(label for domain in domains for label in domain.types))
            every = TagSet(tuple(label for domain in domains for label in types_of(domain.sentences())))
            corpora = [*(words_of(domain.sentences()) for domain in domains), known.phrases, every.phrases]
            for spare in benchmark.spare.values():
                corpora += [words_of(spare.sentences()), TagSet(spare.types).phrases]
            alike = frozen_part(parsed, source, "fp32")
            layers = self._layers.get(replace(alike or part, layers=0), ())
            self._shards[key] = plan_shards(part, corpora, together=sorted(layers))
        return Learner(parsed, source, self._shards[key])

    def _material(self, chosen: Learner, fold: str) -> tuple[list[Domain], dict[str, Sequence[Episode]]]:
        """The domains that a fold trains on, and the episodes that it scores."""
        domains = [self.data(chosen.config).domains[name] for name in self._fold(chosen.config, fold).train]
        return domains, self.episodes(chosen.config, fold)

    def _function(self, config: Config) -> Answers:
        """Identify a function's answers. Another sweep calls it anew, since a service may have changed."""
        parsed = configs.parse(config)

        def episodes() -> list[Episode]:
            return [
                each for fold in self.folds() for use in SPLITS for each in self.episodes(parsed, fold)[use]
            ]

        identity = digest([self.sweep_id, parsed.system, self.own_code(config)]) + self.repetition
        task = [config, self.data_hash(config)]
        return Answers(parsed.system, identity, task, episodes, self._seconds_per_call.get(parsed.system, 0))

    def _answers(self, config: FewShotConfig, fold: str) -> dict[str, AnswerKey]:
        """Drawing the episodes takes longer than a staged trial, so a worker does it once."""
        benchmark = self.data(config)
        name = digest(
            [benchmark.content_hash, fold, config.episode_shape, config.episodes, config.check_episodes]
        )
        if name not in self._keys:
            episodes = scored_episodes(config, benchmark, self._fold(config, fold))
            self._keys[name] = {use: AnswerKey(each) for use, each in episodes.items()}
        return self._keys[name]

    def _backbone_cost(self, chosen: Learner, fold: str) -> Cost:
        name = digest(
            [fold, {n: v for n, v in backbone.deciding(chosen.config).items() if not n.endswith("_rate")}]
        )
        if name not in self._costs:
            self._costs[name] = backbone_cost(chosen, *self._material(chosen, fold))
        return self._costs[name]

    def _seen(self, config: FewShotConfig) -> list[str]:
        benchmark = self.data(config)
        tested = {fold.test: benchmark.domains[fold.test].sentences for fold in benchmark.folds}
        return self.seen_domains(config, benchmark.content_hash, tested)

    def _spare_notes(self, config: FewShotConfig) -> list[str]:
        benchmark = self.data(config)
        spare = {name: domain.sentences for name, domain in benchmark.spare.items()}
        if not (seen := self.seen_domains(config, f"{benchmark.content_hash} spare", spare)):
            return []
        names = ", ".join(seen)
        return [f"Warning: pre-training has seen the spare domain {names}, so validation favours it."]

    def _fold(self, config: FewShotConfig, name: str) -> Fold:
        return next(fold for fold in self.data(config).folds if fold.name == name)

    def _refuse_impossible_episodes(self, benchmark: Benchmark, config: FewShotConfig) -> None:
        shape = config.episode_shape
        if (checked := digest([benchmark.content_hash, shape])) in self._possible:
            return
        for spare in benchmark.spare.values():
            spare.training_sampler(**shape)
        for name in dict.fromkeys(
            name for fold in benchmark.folds for name in (*fold.train, *fold.validators)
        ):
            benchmark.domains[name].training_sampler(**shape)
        for fold in benchmark.folds:
            benchmark.domains[fold.test].episodes("test", **shape, count=1)
        self._possible.add(checked)
