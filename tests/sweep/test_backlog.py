"""Trials wait for their own stage, and for no other."""

from dataclasses import replace

from tests.fewshot.test_defaults import Notes
from tests.sweep.harness import Toy
from tests.sweep.toy import ToyStudy, sweep
from tldt.core import Stage
from tldt.sweep.cluster.placement import Shape
from tldt.sweep.options import Options
from tldt.sweep.search.backlog import BUNDLE, Backlog
from tldt.sweep.search.planner import Planner
from tldt.sweep.setup import set_up
from tldt.sweep.simulation import play

CORES, GPUS = frozenset({False}), frozenset({True})


class TwoLevels(ToyStudy):
    def trial_stage(self, config, fold, seed):
        return Stage(name=f"toy/{fold}", build=print, gpu=True)


def setup_of(tmp_path):
    toy = Toy(tmp_path)
    changed = replace(
        sweep, study=TwoLevels, benchmark=str(toy.benchmark), search="random", configs=10, seeds=1
    )
    return set_up(changed, Options(folder=toy.folder), Notes())


def test_trials_of_a_ready_stage_start_while_another_is_built_and_fail_with_it(tmp_path):
    setup, given_up = setup_of(tmp_path), []
    planner = Planner(setup.study, setup.spaces, setup.scoreboard)
    backlog = Backlog(
        planner,
        setup.study,
        has_stages=True,
        is_built=lambda _: False,
        give_up=lambda trial, _: given_up.append(trial),
    )
    (first,), (second,) = backlog.take(GPUS), backlog.take(GPUS)
    assert first.builds and second.builds and first.stage.name != second.stage.name
    assert backlog.take(GPUS | CORES) == []
    backlog.give_back(second)
    assert backlog.take(GPUS | CORES) == [second]
    backlog.built(first.stage)
    bundles = [backlog.take(CORES), backlog.take(CORES), backlog.take(CORES)]
    assert list(map(len, bundles)) == [BUNDLE, 10 - BUNDLE, 0]
    assert {task.trial.fold for bundle in bundles for task in bundle} == {first.trial.fold}
    backlog.failed(second.stage)
    assert [trial.fold for trial in given_up] == [second.trial.fold] * 10


def test_a_playthrough_overlaps_the_two_levels(tmp_path):
    setup, shapes = setup_of(tmp_path), {False: Shape(1, 0), True: Shape(0, 1)}
    played = play(
        setup, tmp_path, shapes, dict.fromkeys(shapes.values(), 1), lambda task, _: 100 if task.builds else 1
    )
    # Two stages in turn on the one GPU, and then only the second one's ten trials.
    assert (played.seconds, len(played.built)) == (210, 2)
