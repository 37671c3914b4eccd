"""The report's rows: each arm's choice, once for every validation set that chose a checkpoint."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean, stdev
from typing import Any

import numpy as np

from analysis.crosslingual.published import BENCHMARK, Published, figures_for, short_name
from analysis.inference import Array
from analysis.report.blocks import Number
from analysis.selection import Results
from tldt.crosslingual.config import OWN, Parsed, Settings, parse
from tldt.sweep.study import Outcome

RESAMPLES = 2000


@dataclass(frozen=True, kw_only=True)
class Row:
    arm: str
    parsed: Parsed
    target: str
    validated_on: str
    outcomes: list[Outcome]
    """By seed. Empty if the arm has no result."""
    published: Published | None

    @property
    def settings(self) -> Settings:
        return self.parsed.settings

    @property
    def encoder(self) -> str:
        return short_name(self.settings.encoder)

    @property
    def is_chosen(self) -> bool:
        """Whether this is the checkpoint that the arm's `validate_on` selects."""
        return self.validated_on == self.settings.validate_on

    @property
    def is_plain(self) -> bool:
        settings = self.settings
        return settings.method == "finetune" and not settings.frozen and settings.tokenizer == OWN

    @property
    def model(self) -> str:
        settings, fewshot = self.settings, self.parsed.fewshot
        if settings.method == "fewshot":
            name = vars(fewshot)["transition"] if fewshot.system == "crf" else fewshot.system
            return f"{self.encoder}, {settings.shots}-shot {name.upper()}"
        parts = [self.encoder, *["frozen"] * settings.frozen]
        if settings.tokenizer != OWN:
            parts.append(f"{short_name(settings.tokenizer)} tokenizer")
        if settings.dropout != "own":
            parts.append(f"dropout {settings.dropout:g}")
        return ", ".join(parts)

    @property
    def validation_languages(self) -> str:
        return self.target if self.validated_on == "target" else self.settings.train

    @property
    def target_labels(self) -> str:
        """All that it learned from labels in the target language, in words."""
        settings = self.settings
        given = ["training set"] * (self.target in settings.languages)
        given += [f"{settings.shots} per type"] * (settings.method == "fewshot")
        given += ["validation set"] * (self.target in self.validation_languages.split("+"))
        return " and ".join(given) or "none (zero-shot)"

    @property
    def records(self) -> list[dict[str, Any]]:
        return [outcome.details["rows"][self.validated_on] for outcome in self.outcomes]

    def metric(self, name: str) -> Number | None:
        return over_seeds(record["metrics"][name] for record in self.records if name in record["metrics"])

    def f1(self) -> Number | None:
        if (number := self.metric("test_f1")) is None:
            return None
        return Number(number.value, number.spread, _interval(self.resampled), digits=1)

    @cached_property
    def resampled(self) -> Array:
        """The mean F1 over seeds, for each resample of the test texts. All rows get the same resamples."""
        counts = np.array([record["counts_by_text"] for record in self.records], dtype=float)
        texts = counts.shape[1]
        weights = np.random.default_rng(0).multinomial(texts, np.full(texts, 1 / texts), RESAMPLES)
        correct, predicted, gold = np.moveaxis(weights @ counts, 2, 0)
        return (200 * correct / np.maximum(predicted + gold, 1)).mean(axis=0)


def rows_of(results: Results) -> list[Row]:
    plan, rows = results.plan, []
    target = plan.folds[0]
    for name, arm in plan.arms.items():
        choice = results.select(name).folds.get(target)
        parsed = parse(choice.config if choice else arm.fixed, target)
        outcomes = [results.outcome(trial.id, details=True) for trial in choice.trials] if choice else []
        for validated_on in outcomes[0].details["rows"] if outcomes else [parsed.settings.validate_on]:
            comparable = plan.benchmark == BENCHMARK and validated_on == "target"
            rows.append(
                Row(
                    arm=name,
                    parsed=parsed,
                    target=target,
                    validated_on=validated_on,
                    outcomes=outcomes,
                    published=figures_for(parsed.settings) if comparable else None,
                )
            )
    return rows


def difference(first: Row, second: Row) -> Number | None:
    """In test F1, with an interval that is paired by test text."""
    one, other = first.metric("test_f1"), second.metric("test_f1")
    if one is None or other is None:
        return None
    interval = _interval(first.resampled - second.resampled)
    return Number(one.value - other.value, interval=interval, digits=1, signed=True)


def over_seeds(values: Iterable[float]) -> Number | None:
    listed = list(values)
    return Number(fmean(listed), stdev(listed) if len(listed) > 1 else None, digits=1) if listed else None


def quoted(value: float | None) -> Number | str:
    return "" if value is None else Number(value, digits=1)


def _interval(values: Array) -> tuple[float, float]:
    low, high = np.percentile(values, [2.5, 97.5])
    return float(low), float(high)
