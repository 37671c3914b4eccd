"""The few-shot trial: meta-train on the source languages, then adapt to a few examples of the target."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from statistics import fmean

from tldt.crosslingual.config import Settings
from tldt.crosslingual.languages import Languages, Limit
from tldt.crosslingual.scores import score, summarise
from tldt.data.domain import CorpusDomain
from tldt.data.episodes import Episode, EpisodeSampler
from tldt.data.sentence import Sentence, text_key
from tldt.errors import UserError
from tldt.fewshot.config import FewShotConfig
from tldt.fewshot.evaluation import evaluate
from tldt.fewshot.final_fit import fit_and_write
from tldt.fewshot.trial import episodes_of, start_training
from tldt.model.building import frozen_part
from tldt.model.devices import device_name
from tldt.model.features import FeatureStore, Shard, open_store, plan_shards
from tldt.model.source import EncoderSource
from tldt.model.systems.base import words_of
from tldt.sweep.study import Outcome


@dataclass(frozen=True)
class MetaLearning:
    settings: Settings
    config: FewShotConfig
    languages: Languages
    source: EncoderSource

    @cached_property
    def training(self) -> list[CorpusDomain]:
        return self._domains(self.settings.languages, "train", self.settings.train_sentences)

    @cached_property
    def validation(self) -> list[CorpusDomain]:
        on_target = self.settings.validate_on == "target"
        languages = [self.languages.target] if on_target else self.settings.languages
        return self._domains(languages, "validation", self.settings.validation_sentences)

    @cached_property
    def supports(self) -> list[tuple[Sentence, ...]]:
        """From the target's training split, less the texts that are also tested. No seed changes them."""
        target, tested = self.languages.target, self.languages.texts("test")
        pool = [each for each in self.languages.split(target, "train") if text_key(each.words) not in tested]
        try:
            sampler = EpisodeSampler(pool, shots=self.config.shots, queries=0)
        except UserError as error:
            raise UserError(f"shots: in the training split of {target}, {error}") from None
        rng = random.Random(f"supports {self.config.shots}")
        return [sampler.sample(rng).support for _ in range(self.settings.supports)]

    @cached_property
    def shards(self) -> list[Shard]:
        """Supports come last, so that configurations with other `shots` share the rest."""
        if (part := frozen_part(self.config, self.source)) is None:
            return []
        corpora = [domain.sentences() for domain in (*self.training, *self.validation)]
        corpora += [self.languages.test, [each for support in self.supports for each in support]]
        return plan_shards(part, map(words_of, corpora))

    def run(self, seed: int) -> Outcome:
        test = self.languages.test
        system, trainer = start_training(self.config, self.training, self.source, self._cache(), seed)
        by_language = [episodes_of(domain, "validation", self.config) for domain in self.validation]
        episodes = [each for row in zip(*by_language, strict=True) for each in row][: self.config.episodes]
        trainer.train_with_validation(episodes)
        choices = {"best_update": trainer.history.best_update, "best_steps": trainer.choose_steps(episodes)}

        predicted = [tags for each in evaluate(system, episodes).predictions for tags in each]
        validation = score([query for episode in episodes for query in episode.queries], predicted)
        passes = evaluate(system, [Episode(support, tuple(test)) for support in self.supports]).predictions
        row = summarise(test, self.languages.unseen, passes)
        row["sentences"] = {
            "training": sum(len(domain.sentences()) for domain in self.training),
            "validation": sum(len(domain.sentences()) for domain in self.validation),
            "support": fmean(map(len, self.supports)),
        }
        made = {name: value for name, value in choices.items() if value is not None}
        return Outcome(
            metrics=validation.metrics("validation") | row["metrics"] | made,
            device=device_name(system.embedder.device),
            curves={"training_loss": trainer.history.loss, "checkpoint_f1": trainer.history.validation_f1},
            per_type={"validation": validation.f1_by_type(), "test": row["f1_by_type"]},
            details={"rows": {self.settings.validate_on: row}, "attention": {}},
        )

    def export(self, metrics: Sequence[Mapping[str, float]], path: Path) -> None:
        fit_and_write(self.config, self.training, metrics, path, source=self.source, cache=self._cache())

    def _cache(self) -> FeatureStore | None:
        return open_store(self.shards) if self.shards else None

    def _domains(self, languages: Sequence[str], split: str, limit: Limit) -> list[CorpusDomain]:
        domains = []
        for language, sentences in self.languages.sample(languages, split, limit).items():
            try:
                EpisodeSampler(sentences, shots=self.config.shots, queries=self.config.queries)
            except UserError as error:
                raise UserError(f"{split}_sentences={limit}, {split} split of {language}: {error}") from None
            domains.append(CorpusDomain(language, tuple(sentences), ()))
        return domains
