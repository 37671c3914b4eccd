"""A default TLDT trial on a warm cache, against encoding each episode anew and pytorch-crf with autograd."""

from contextlib import ExitStack, nullcontext
from pathlib import Path
from statistics import median
from unittest.mock import patch

import torch
from harness import make_parser, seconds, show
from plain import PlainEncoder, PlainLabelling, plain_decode

from tldt.fewshot.evaluation import evaluate
from tldt.fewshot.study import FewShotStudy
from tldt.sweep.study import Config

# A whole trial has the same mix: 200 episodes that train and 300 that are scored.
CONFIG: Config = {"updates": 4, "episodes": 3, "precision": "fp32"}


def short_trial(study: FewShotStudy, plain: PlainEncoder | None) -> tuple[float, float, list[float]]:
    """Its time, its mean training loss and its scores."""
    learner = study.learner(CONFIG)
    benchmark = study.data(learner.config)
    fold = benchmark.folds[0]
    domains = [benchmark.domains[name] for name in fold.train]
    system, trainer = learner.start(domains, seed=0)
    splits = [
        learner.episodes(benchmark.domains[fold.validation], "validation"),
        learner.episodes(benchmark.domains[fold.test], "test"),
    ]
    scores: list[float] = []

    def work() -> None:
        trainer.train_until(learner.config.updates)
        scores.extend(evaluate(system, episodes).f1 for episodes in splits)

    with ExitStack() as stack:
        if plain is not None:
            stack.enter_context(patch.object(system.embedder, "cache", plain))
            stack.enter_context(patch.object(system.embedder, "remembering", nullcontext))
            stack.enter_context(patch("tldt.model.transitions.base.Labelling", PlainLabelling))
            stack.enter_context(patch("tldt.model.systems.crf_tagger.Labelling", PlainLabelling))
            stack.enter_context(patch("tldt.crf.decode", plain_decode))
        return seconds(work), trainer.history.loss[-1][1], scores


def main() -> None:
    parser = make_parser(__doc__)
    parser.add_argument("--data-dir", type=Path)
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    study = FewShotStudy(benchmark="open", data_dir=arguments.data_dir)
    _, loss, scores = short_trial(study, None)
    fast = [short_trial(study, None)[0] for _ in range(3)]
    learner = study.learner(CONFIG)
    slow, plain_loss, plain_scores = short_trial(study, PlainEncoder(learner.source, learner.config.layer))
    fast += [short_trial(study, None)[0] for _ in range(3)]
    torch.testing.assert_close(loss, plain_loss, rtol=1e-3, atol=0)
    result = {
        "ratio": round(slow / median(fast), 1),
        "loss": [loss, plain_loss],
        "f1": [scores, plain_scores],
    }
    show(result, as_json=arguments.json)


if __name__ == "__main__":
    main()
