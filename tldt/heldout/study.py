"""The study of pre-training, as the sweep engine sees it."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from tldt.core import Cost, Parameter, Stage, UserError
from tldt.data.corpora.benchmark import Benchmark, Fold, fold_names, load_benchmark
from tldt.data.episodes.domain import CorpusDomain
from tldt.heldout import settings
from tldt.heldout.model import CALIBRATION_QUERIES, calibrate, system_of, write_pretrained
from tldt.heldout.trial import run_trial, ways_of
from tldt.model.encoder.costs import encoder_cost, pieces_in
from tldt.model.encoder.source import EncoderSource
from tldt.model.systems import tuning
from tldt.model.systems.base import words_of
from tldt.model.systems.settings import ModelSettings
from tldt.pretraining.held_out import SHOTS, NewDomain
from tldt.studies.base import TaggerStudy, Tested
from tldt.studies.seen_marks import marked, seen_warning
from tldt.studies.speed import speed_stage
from tldt.sweep.study import Config, Outcome, Value

_SCORES = (
    "Here F1 is the mean of five ways to meet a domain: from names, 5 shots and 100 sentences, and on sparse "
    "text from names and 20 sentences. A seed draws the examples. Each model is pre-trained only once, so "
    "the intervals leave out the chance in that."
)


class HeldOutStudy(TaggerStudy):
    """Pre-trains a model, and scores it on a benchmark's domains without training on any of them."""

    kind = "heldout"
    method_version = 1
    switches = ("pretrain", "tune")

    def __init__(self, *, benchmark: str, data_dir: Path | None = None) -> None:
        super().__init__(benchmark=benchmark, data_dir=data_dir)
        self._benchmark: Benchmark | None = None

    @classmethod
    def parameters(cls) -> dict[str, Parameter]:
        return settings.parameters()

    def active(self, parameters: Mapping[str, Value]) -> set[str]:
        return settings.active({**self.kept_defaults, **parameters})

    def resolve(self, parameters: Mapping[str, Value]) -> Config:
        values = settings.parse({**self.kept_defaults, **parameters}).in_effect()
        return {name: values[name] for name in self.parameters() if name in values}

    def folds(self) -> list[str]:
        return fold_names(self.benchmark)

    def check_possible(self, config: Config) -> None:
        self.check_cut(settings.parse(config))

    def prepare(self, config: Config) -> list[str]:
        self.check_possible(config)
        for fold in self.folds():
            self._scored(config, fold)
        allows_seen = settings.parse(config).allow_seen
        return [*self._data().notes, *seen_warning(allows_seen, self._seen(config)), _SCORES]

    def inputs(self, config: Config) -> list[Any]:
        return [self._data().content_hash, self._source(config).identity]

    def stages(self, config: Config) -> Sequence[Stage]:
        return self._source(config).stages()

    def measuring_stage(self, config: Config) -> Stage:
        parsed = settings.parse(config)
        return speed_stage(self._source(config), parsed.layer, parsed.precision)

    def needs_gpu(self, config: Config) -> bool:
        return True

    def trial_cost(self, config: Config, fold: str) -> Cost:
        parsed, (validating, tested) = settings.parse(config), self._scored(config, fold)
        passes = sum(_layer_passes(parsed, each) for each in (*validating, tested))
        return encoder_cost(self._source(config), parsed.precision, layer_passes=passes, layers=parsed.layer)

    def describe(self) -> dict[str, Any]:
        if self._benchmark is None:
            return {}
        domains = self._domains()
        return {
            "domains": {
                name: {"sentences": len(each.sentences()), "types": list(each.types)}
                for name, each in domains.items()
            },
            "test_data": {fold.name: domains[fold.test].content_hash() for fold in self._benchmark.folds},
            "scores": _SCORES,
            **super().describe(),
        }

    def run(self, config: Config, fold: str, seed: int) -> Outcome:
        system = system_of(self._model(config), self._source(config))
        outcome = run_trial(system, *self._scored(config, fold), seed)
        return marked(outcome, self._fold(fold).test, self._seen(config))

    def tested(self, config: Config, fold: str) -> Tested:
        ways = ways_of(self._scored(config, fold)[1])
        return Tested([way.domain.queries for way in ways.values()], is_pooled=False)

    def export(self, config: Config, metrics: Sequence[Mapping[str, float]], path: Path) -> None:
        """Write the pre-trained model, with confidences from the domains' validation halves."""
        model, source = self._model(config), self._source(config)
        domains = (NewDomain.of(each, "validation", CALIBRATION_QUERIES) for each in self._domains().values())
        write_pretrained(path, model, source, calibration=calibrate(system_of(model, source), domains))

    def _model(self, config: Config) -> ModelSettings:
        values = vars(settings.parse(config))
        return ModelSettings(**{name: values[name] for name in ModelSettings.parameters()})

    def _source(self, config: Config) -> EncoderSource:
        return self.encoder(settings.parse(config))

    def _data(self) -> Benchmark:
        if self._benchmark is None:
            self._benchmark = load_benchmark(self.benchmark, shots=SHOTS, data_dir=self.data_dir)
        return self._benchmark

    def _fold(self, name: str) -> Fold:
        return next(fold for fold in self._data().folds if fold.name == name)

    def _domains(self) -> dict[str, CorpusDomain]:
        """Return the domains that some fold validates or tests on."""
        found = {}
        for name in (name for fold in self._data().folds for name in (*fold.validators, fold.test)):
            if not isinstance(domain := self._data().domains[name], CorpusDomain):
                raise UserError(f"{name} has ready-made episodes, and this study needs plain corpora")
            found[name] = domain
        return found

    def _scored(self, config: Config, fold: str) -> tuple[list[NewDomain], NewDomain]:
        """Return the domains that a fold validates on, and the one that it tests."""
        roles, domains, queries = self._fold(fold), self._domains(), int(config["queries"])
        validating = [NewDomain.of(domains[name], "validation", queries) for name in roles.validators]
        return validating, NewDomain.of(domains[roles.test], "test", queries)

    def _seen(self, config: Config) -> list[str]:
        scored = {name: each.sentences for name, each in self._domains().items()}
        return self.seen_domains(settings.parse(config), self._data().content_hash, scored)


def _layer_passes(model: ModelSettings, domain: NewDomain) -> float:
    """Count the pieces times the layers that read them, in all the ways to meet one domain."""
    queries = pieces_in(words_of(domain.queries))
    passes = model.layer * queries
    for examples in (words_of(way.examples) for way in ways_of(domain).values() if way.examples):
        passes += model.layer * pieces_in(examples)
        if model.crf.tune:
            epochs = tuning.update_count(model.crf, len(examples)) * tuning.BATCH / len(examples)
            passes += (3 * model.crf.tune_layers * epochs + model.layer) * pieces_in(examples)
            passes += model.layer * queries
    return passes
