"""The peer of `peer.py`: what a competent user of Ray Tune would write, with Optuna and ASHA.

It has our models and our cache of vectors. It reuses its workers, reports after each fold so that ASHA can
stop a poor configuration, and spends nothing on test scores.
"""

import json
import sys
import time
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from statistics import fmean
from typing import Any

import torch
from peer_space import EMISSIONS, FIXED, LAYERS

from tldt.fewshot.answers import AnswerKey
from tldt.fewshot.episodes import scored_episodes
from tldt.fewshot.evaluation import evaluate
from tldt.fewshot.grids import TLDT_STARTS
from tldt.fewshot.main_sweep import SPACE
from tldt.fewshot.study import FewShotStudy
from tldt.sweep.runtime.session import ray_session

_FOLDS = 4


class _Terminal:
    def note(self, text: str) -> None:
        print(text, file=sys.stderr)

    def progress(self, *_: object) -> None:
        pass


@cache
def _study(data_dir: str | None) -> FewShotStudy:
    torch.set_num_threads(1)
    return FewShotStudy(benchmark="open", data_dir=Path(data_dir) if data_dir else None)


def _trial(point: Mapping[str, Any], emission: str, data_dir: str | None) -> None:
    from ray import tune

    study, scores = _study(data_dir), []
    study.prepare(config := study.resolve({**FIXED, "emission": emission, **point}))
    learner = study.learner(config)
    benchmark = study.data(learner.config)
    for fold in benchmark.folds:
        episodes = scored_episodes(learner.config, benchmark, fold)
        system, _ = learner.train([benchmark.domains[name] for name in fold.train], episodes["checks"], 0)
        scores.append(evaluate(system, AnswerKey(episodes["validation"])).f1)
        tune.report({"f1": fmean(scores), "ended": time.time()})


def search(seed: int, goals: Mapping[str, float], seconds: float, data_dir: str | None) -> dict[str, Any]:
    """Search each emission until it has its goal, or all the time is used. Returns each one's course."""
    found, deadline = {}, time.time() + seconds
    with ray_session(_Terminal()) as session:  # A plain `ray.init` would ask the clouds where it is.
        from ray import tune
        from ray.tune.schedulers import ASHAScheduler
        from ray.tune.search.optuna import OptunaSearch

        space = {name: tune.choice(each.values) for name, each in (SPACE | {"layer": LAYERS}).items()}
        usual = _study(data_dir).resolve({**FIXED, "layer": LAYERS.values[-1]})
        starts = [{name: usual[name] for name in space} | dict(start) for start in TLDT_STARTS]
        for emission in EMISSIONS:
            if (began := time.time()) >= deadline:
                found[emission] = {"began": began, "ended": began, "scores": []}
                continue

            class Reached(tune.Stopper):
                best, wanted = 0.0, goals[emission]

                def __call__(self, _: str, result: dict[str, Any]) -> bool:
                    if result["training_iteration"] == _FOLDS:
                        self.best = max(self.best, result["f1"])
                    return False

                def stop_all(self) -> bool:
                    return self.best >= self.wanted

            settings = tune.TuneConfig(
                metric="f1",
                mode="max",
                search_alg=OptunaSearch(seed=seed, points_to_evaluate=starts),
                scheduler=ASHAScheduler(max_t=_FOLDS, grace_period=1, reduction_factor=2),
                num_samples=-1,
                time_budget_s=deadline - began,
                max_concurrent_trials=1,
                reuse_actors=True,
            )
            results = tune.Tuner(
                tune.with_parameters(_trial, emission=emission, data_dir=data_dir),
                param_space=space,
                tune_config=settings,
                run_config=tune.RunConfig(storage_path=str(session.scratch), stop=Reached(), verbose=0),
            ).fit()
            last = [results[number].metrics or {} for number in range(len(results))]
            scores = [(m["ended"], m["f1"]) for m in last if m.get("training_iteration") == _FOLDS]
            found[emission] = {"began": began, "ended": time.time(), "scores": scores}
    return found


if __name__ == "__main__":
    import peer_search  # By this name, workers import the module once and keep its cache.

    task = json.loads(sys.argv[1])
    Path(sys.argv[2]).write_text(json.dumps(peer_search.search(**task)))
