import math
from dataclasses import replace
from pathlib import Path

import pytest
import yaml

from tests.sweep import toy
from tests.sweep.harness import Toy
from tldt.core.stages import Stage
from tldt.sweep import Choice
from tldt.sweep.cluster.placement import GPU_MEMORY, Cluster, Placement, Shape
from tldt.sweep.ledger.store import Ledger
from tldt.sweep.options import Options
from tldt.sweep.runtime.bookkeeper import Bookkeeper
from tldt.sweep.search.planner import Planner
from tldt.sweep.setup import set_up
from tldt.sweep.study import Processor

AWS = yaml.safe_load((Path(__file__).parents[2] / "cluster/aws.yaml").read_text())
CPU, GPU = Processor
HEAD, WITH_GPUS = {"memory": 1}, {"CPU": 48, "GPU": 4}
FROZEN, TUNED, MIXED = (Placement(toy.sweep, frozenset(each)) for each in ([CPU], [GPU], [CPU, GPU]))


def test_encoding_and_tuned_trials_get_gpus_and_frozen_trials_get_cores():
    cluster = Cluster([HEAD], AWS)
    assert FROZEN.of_stage(cluster, Stage(name="shard", build=print, gpu=True)) == Shape(0, 1)
    assert FROZEN.shapes(cluster) == {Shape(1, 0)}
    assert TUNED.shapes(cluster) == {Shape(1, 1)}
    assert [each.workers(cluster) for each in (FROZEN, TUNED, MIXED)] == [96, 8, 192 + 8]
    assert MIXED.shapes(Cluster([{"CPU": 2}], {})) == {Shape(1, 0)}
    off = Placement(replace(toy.sweep, gpus_per_trial=0), frozenset([GPU]))
    assert (
        off.shapes(cluster) == {off.of_stage(cluster, Stage(name="shard", build=print, gpu=True))} == {(1, 0)}
    )


def test_frozen_trials_use_the_cores_of_a_running_gpu_node_but_launch_none():
    assert FROZEN.ceiling(Cluster([HEAD], AWS), Shape(1, 0)) == 96
    assert FROZEN.ceiling(Cluster([HEAD, WITH_GPUS], AWS), Shape(1, 0)) == 96 + 48
    assert FROZEN.ceiling(Cluster([WITH_GPUS], {}), Shape(1, 0)) == math.inf


@pytest.mark.parametrize(
    ("gigabytes", "cores", "workers"),
    [(8, 64, 1), (23.6, 64, 2), (80, 64, 6), (150, 64, 8), (150, 12, 3), (150, 2, 1)],
)
def test_workers_share_a_gpu_as_far_as_its_memory_and_its_cores_allow(gigabytes, cores, workers):
    cluster = Cluster([{"CPU": cores, "GPU": 2, GPU_MEMORY: gigabytes * 1e9}], {})
    shape = replace(MIXED, gpu_memory=11.5e9).of_trial(cluster, GPU)
    assert cluster.capacity(shape) == 2 * workers and workers * round(shape.gpus, 4) <= 1
    assert MIXED.of_trial(cluster, GPU) == Shape(0, 1)


def test_no_gpu_is_shared_while_a_smaller_one_may_come():
    large = {"CPU": 64, "GPU": 1, GPU_MEMORY: 80e9}
    hosts = {"provider": {"type": "local", "worker_ips": ["10.0.0.2"]}}
    assert [Cluster([large], each).workers_per_gpu(12e9) for each in ({}, AWS, hosts)] == [6, 1, 1]
    assert Cluster([large, large | {GPU_MEMORY: 24e9}], {}).workers_per_gpu(12e9) == 2


def planned(root, workers, **changes):
    """How many trials can be out before any result is in, and the folder's lag."""
    sweep = replace(toy.sweep, benchmark=str(root.benchmark), configs=40, **changes)
    setup = set_up(sweep, Options(folder=root.folder), root.notes)
    with Ledger.create(root.folder, setup.scoreboard.plan) as ledger:
        ledger.set_plan(setup.scoreboard.plan, setup.scoreboard.proposals)
        planner = Planner(setup.study, setup.spaces, setup.scoreboard, ledger.add_proposal, setup.history)
        if setup.lag_is_open:
            Bookkeeper(ledger, planner, list(setup.spaces), root.notes, 0).widen(workers)
        return sum(1 for _ in iter(planner.ask, None)), ledger.plan().lag


def test_the_lag_follows_the_cluster_and_then_stays_with_the_folder(tmp_path):
    assert planned(Toy(tmp_path / "small"), 2) == (32, 4)
    assert planned(Toy(tmp_path / "given"), 96, lag=4) == (32, 4)
    moved, stayed = Toy(tmp_path / "moved"), Toy(tmp_path / "stayed")
    assert planned(moved, 96) == (100, 25)
    moved.simulate(configs=40, stop_after=30)
    assert planned(moved, 400)[1] == 25
    moved.simulate(configs=40)
    stayed.simulate(configs=40, lag=25, workers=50)
    assert moved.proposals() == stayed.proposals()


def test_one_kind_of_trial_does_not_wait_behind_the_other(tmp_path):
    root = Toy(tmp_path)
    space = {"encoder": Choice("small", "tuned"), "x": Choice(1, 2, 3)}
    sweep = replace(toy.sweep, benchmark=str(root.benchmark), space=space, search="grid", configs=None)
    setup = set_up(sweep, Options(folder=root.folder), root.notes)
    planner = Planner(setup.study, setup.spaces, setup.scoreboard)
    for kind, encoder in ((GPU, "tuned"), (CPU, "small")):
        trials = list(iter(lambda kind=kind: planner.ask(frozenset([kind])), None))
        assert [planner.config(trial)["encoder"] for trial in trials] == [encoder] * 12
