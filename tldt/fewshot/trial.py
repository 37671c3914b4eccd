"""One trial: train on a fold's source domains, choose on its validation domains, score its test domain."""

from collections.abc import Mapping
from dataclasses import replace

from tldt.core.metrics import with_logged
from tldt.data.corpora.benchmark import Benchmark
from tldt.data.corpora.plan import Fold
from tldt.data.scoring.counts import f1_by_type
from tldt.fewshot import diagnostics
from tldt.fewshot.answers import AnswerKey
from tldt.fewshot.episodes import validation_episodes
from tldt.fewshot.evaluation import EpisodeResults, evaluate
from tldt.fewshot.learner import Learner
from tldt.sweep.study import Outcome


def run_trial(
    learner: Learner, benchmark: Benchmark, fold: Fold, keys: Mapping[str, AnswerKey], seed: int
) -> Outcome:
    """Run a trial with joint training. `keys` has the answers for validation and test."""
    domains = benchmark.domains
    own = validation_episodes(learner.config, [domains[name] for name in fold.validators])
    system, training = learner.train([domains[name] for name in fold.train], own, seed)
    return with_scores(training, evaluate(system, keys["validation"]), evaluate(system, keys["test"]))


def with_scores(training: Outcome, validation: EpisodeResults, test: EpisodeResults) -> Outcome:
    """All that the analysis needs of a trial."""
    return with_results(training, {"validation": validation, "test": test})


def with_results(training: Outcome, results: Mapping[str, EpisodeResults]) -> Outcome:
    """Add each split's results to an outcome. There must be those of the test."""
    test = results["test"]
    metrics = {
        f"{split}_{name}": value for split, r in results.items() for name, value in r.metrics().items()
    }
    metrics |= training.metrics
    for split, result in results.items():
        metrics = with_logged(metrics, result.logged, f"{split}_")
    return replace(
        training,
        metrics=metrics,
        per_type={split: f1_by_type(result.counts) for split, result in results.items()},
        episode_f1={split: result.episode_f1 for split, result in results.items()},
        details={
            "counts": {
                split: [{label: list(counts) for label, counts in row.items()} for row in result.counts]
                for split, result in results.items()
            },
            "transitions": diagnostics.transitions(test),
            "errors": diagnostics.errors(test),
            "predictions": test.tags and test.tags(),
        },
    )
