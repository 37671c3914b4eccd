"""One trial: train on a fold's source domains, choose on its validation domains, score its test domain."""

from dataclasses import replace

from tldt.data.corpora.benchmark import Benchmark, Fold
from tldt.data.scoring.counts import f1_by_type
from tldt.fewshot import diagnostics
from tldt.fewshot.evaluation import evaluate
from tldt.fewshot.learner import Learner
from tldt.sweep.study import Outcome


def run_trial(learner: Learner, benchmark: Benchmark, fold: Fold, seed: int) -> Outcome:
    """All that the analysis needs of it."""
    domains = benchmark.domains
    own = [domains[name] for name in fold.validators]
    # Spare domains rank configurations, and leave each one's model and test score as they are.
    system, training = learner.train([domains[name] for name in fold.train], learner.validation(own), seed)
    results = {
        "validation": evaluate(system, learner.validation([*own, *benchmark.spare.values()])),
        "test": evaluate(system, learner.episodes(domains[fold.test], "test")),
    }
    metrics = {
        f"{split}_{name}": value for split, r in results.items() for name, value in r.metrics().items()
    }
    return replace(
        training,
        metrics=metrics | training.metrics,
        per_type={split: f1_by_type(result.counts) for split, result in results.items()},
        episode_f1={split: result.episode_f1 for split, result in results.items()},
        details={
            "counts": {
                split: [{label: list(counts) for label, counts in row.items()} for row in result.counts]
                for split, result in results.items()
            },
            "transitions": diagnostics.transitions(results["test"]),
            "errors": diagnostics.errors(results["test"]),
        },
    )
