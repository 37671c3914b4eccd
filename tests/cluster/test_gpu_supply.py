"""A cluster that has no node to give, or one that is of no use. Ray's answers and the clock are mocks."""

import sys
from dataclasses import replace
from pathlib import Path
from unittest.mock import Mock

import pytest
import ray
import yaml
from ray.autoscaler.v2.schema import ClusterStatus, LaunchRequest, NodeInfo

from tests.sweep import toy
from tldt.core import UserError
from tldt.sweep.cluster.placement import Shape
from tldt.sweep.options import Options
from tldt.sweep.runtime import launches, resources, supply
from tldt.sweep.runtime.execution import flag_without_gpus
from tldt.sweep.runtime.probe import NodeGpus
from tldt.sweep.runtime.session import Session, local_gpus
from tldt.sweep.stopping import StopSignal

AWS = yaml.safe_load((Path(__file__).parents[2] / "cluster/aws.yaml").read_text())
GPU, CPU = Shape(0, 1), Shape(1, 0)
QUOTA = "Node Launch Exception (MaxSpotInstanceCountExceeded): Max spot instance count exceeded"
CAPACITY = "Node Launch Exception (InsufficientInstanceCapacity): There is no Spot capacity available"


class Cloud:
    def __init__(self, folder, monkeypatch):
        self.folder, self.now, self.status, self.notes, self.nodes = folder, 1000, ClusterStatus(), [], []
        self.add({"memory": 1})
        monkeypatch.delenv("TLDT_GPU_WAIT", raising=False)
        monkeypatch.setattr(ray, "nodes", lambda: self.nodes)
        monkeypatch.setattr(ray, "get_runtime_context", lambda: Mock(get_node_id=lambda: "0"))
        monkeypatch.setattr(launches, "get_cluster_status", lambda _: self.status)
        for module in (resources, supply):
            monkeypatch.setattr(module, "time", Mock(time=lambda: self.now, monotonic=lambda: self.now))
        (folder / "logs").mkdir()
        monkeypatch.setattr(resources, "inspect_gpus", lambda *_: {})

    def add(self, has):
        socket, id = str(self.folder / "sockets/raylet"), str(len(self.nodes))
        self.nodes.append({"NodeID": id, "Alive": True, "Resources": has, "RayletSocketName": socket})

    def watch(self, without_gpus="--frozen", launcher=AWS):
        session = Session(is_local=False, scratch=self.folder, launcher=launcher)
        listener = Mock(note=self.notes.append)
        return resources.Resources(Options(folder=self.folder), session, listener, without_gpus=without_gpus)

    def log(self, line):
        with (self.folder / "logs/monitor.log").open("a") as file:
            print(line, file=file)

    def refuse(self, reason, kind="gpu_spot"):
        self.log(f"Failed to launch 1 nodes of type {kind}: {reason}")
        failed = LaunchRequest("g5", kind, 1, LaunchRequest.Status.FAILED, self.now, self.now, "failed")
        self.status.failed_launches.append(failed)

    def fail_set_up(self, instance):
        self.log("The set-up of ip-10 failed: No space left on device")
        for _ in range(3):
            self.log(f"Ray installation failed on instance {instance}: unexpected status: update-failed")

    def wait(self, watcher, seconds, shapes=(GPU,)):
        for _ in range(seconds):
            watcher.require(*(each for each in shapes if watcher.cluster.has_gpus or not each.gpus))
            self.now += 1


@pytest.fixture
def cloud(tmp_path, monkeypatch):
    return Cloud(tmp_path, monkeypatch)


def test_no_quota_ends_the_sweep_within_a_minute_and_offers_the_frozen_run(cloud):
    watcher = cloud.watch()
    cloud.refuse(QUOTA)
    with pytest.raises(UserError, match=r"Max spot instance count exceeded.*GPU quota.*add --frozen"):
        cloud.wait(watcher, 60)


def test_no_quota_for_cpu_workers_is_told_at_once_and_ends_the_sweep_within_a_minute(cloud):
    watcher = cloud.watch()
    cloud.refuse(QUOTA, "cpu_spot")
    cloud.wait(watcher, 1, [CPU])
    assert cloud.notes[-1] == f"The cloud refused a CPU node: {QUOTA}."
    with pytest.raises(UserError, match=r"no CPU node can be had: .*Max spot.*for CPU quota$"):
        cloud.wait(watcher, 60, [CPU])


def test_a_set_up_that_keeps_failing_ends_the_sweep_with_its_cause(cloud):
    cloud.fail_set_up("i-of-an-earlier-sweep")
    cloud.wait(watcher := cloud.watch(), 10, [CPU])
    cloud.fail_set_up("i-1")
    cloud.wait(watcher, 300, [CPU])
    assert cloud.notes[-1] == "A node's set-up failed: No space left on device."
    cloud.fail_set_up("i-2")
    with pytest.raises(UserError, match="its set-up fails: No space left on device"):
        cloud.wait(watcher, 10, [CPU])


def test_beside_a_node_that_works_it_only_ends_the_asking_for_more(cloud):
    cloud.add({"CPU": 48})
    cloud.wait(watcher := cloud.watch(), 10, [CPU])
    assert watcher.demand(CPU) > 48
    cloud.fail_set_up("i-1")
    cloud.fail_set_up("i-2")
    cloud.wait(watcher, 10, [CPU])
    assert watcher.demand(CPU) == 48 and "No more nodes are asked for" in cloud.notes[-1]


@pytest.mark.parametrize("was_asked_for", [False, True])
def test_the_wait_for_a_gpu_starts_when_work_asks_for_one(cloud, was_asked_for):
    cloud.add({"CPU": 48})
    (watcher := cloud.watch()).refuse_impossible(GPU)
    cloud.wait(watcher, 5, [CPU, GPU] if was_asked_for else [CPU])
    cloud.wait(watcher, 3000, [CPU])
    cloud.wait(watcher, 1190, [CPU, GPU])
    with pytest.raises(UserError, match="none came in 1200 s"):
        cloud.wait(watcher, 20, [CPU, GPU])


def test_a_want_of_capacity_is_told_at_once_and_waited_out(cloud):
    watcher = cloud.watch()
    cloud.refuse(CAPACITY)
    cloud.wait(watcher, 1)
    assert "no Spot capacity" in cloud.notes[-1] and "--frozen" in cloud.notes[-1]
    cloud.wait(watcher, 1100)
    with pytest.raises(UserError, match=r"no Spot capacity.*--node-timeout.*--frozen"):
        cloud.wait(watcher, 200)


@pytest.mark.parametrize("excuse", ["it is from an earlier sweep", "another node is starting"])
def test_some_refusals_do_not_count(cloud, excuse):
    cloud.refuse(QUOTA)
    if "earlier" in excuse:
        cloud.now += 60
    else:
        cloud.status.pending_nodes.append(NodeInfo("g5", "gpu_spot", "i-1", "10.0.0.2"))
    cloud.wait(cloud.watch(), 300)
    assert not any("refused" in note for note in cloud.notes)


def test_the_frozen_run_then_encodes_on_cores(cloud):
    watcher = cloud.watch(without_gpus=None)
    cloud.refuse(QUOTA)
    cloud.wait(watcher, 60)
    assert not watcher.cluster.has_gpus
    assert watcher.cluster.capacity(Shape(1, 0)) == 96


def test_the_flag_that_is_offered(tmp_path):
    both = replace(toy.sweep, variants={"frozen": {}, "tuned": {}}, by_hardware=("frozen", "tuned"))
    options = Options(folder=tmp_path, variant="tuned")
    assert flag_without_gpus(both, options) == "--frozen"
    for sweep in (toy.sweep, replace(both, gpus_per_trial=0.5)):
        assert flag_without_gpus(sweep, options) == "--gpus-per-trial 0"


@pytest.mark.parametrize("comes", [True, False])
def test_on_kubernetes_a_gpu_is_asked_for_and_then_counted_on(cloud, monkeypatch, comes):
    def ask(*_):
        if comes:
            cloud.add({"CPU": 8, "GPU": 2})
        return comes

    monkeypatch.setenv("TLDT_GPU_WAIT", "600")
    monkeypatch.setattr(resources, "ask_for_gpu", ask)
    watcher = cloud.watch(launcher={})
    watcher.find_gpus(StopSignal(None))
    del cloud.nodes[1:]
    cloud.now += 5
    assert watcher.cluster.has_gpus == comes


@pytest.mark.parametrize(("kind", "counts"), [("M2", False), ("M1-Pro", False), ("M60", True), ("L4", True)])
def test_apples_gpu_is_not_counted_on_a_cluster(cloud, kind, counts):
    cloud.add({"CPU": 8, "GPU": 1, f"accelerator_type:{kind}": 1})
    assert cloud.watch(launcher={}).cluster.has_gpus == counts


def test_apples_gpu_is_not_counted_on_one_machine(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    assert local_gpus() == ([], [])


def test_a_host_whose_gpus_are_too_old_gives_only_its_cores(cloud, monkeypatch):
    cloud.add({"CPU": 8, "GPU": 1, "accelerator_type:V100": 1})
    monkeypatch.setattr(resources, "inspect_gpus", lambda *_: {"1": NodeGpus("too old", 16e9)})
    watcher = cloud.watch(launcher={})
    watcher.find_gpus(StopSignal(None))
    assert "WARNING: too old" in cloud.notes
    assert (watcher.cluster.has_gpus, watcher.slots(Shape(1, 0))) == (False, 8)


def test_gpus_are_shared_once_their_size_is_known_and_until_an_unseen_one_joins(cloud, monkeypatch):
    cloud.add({"CPU": 16, "GPU": 1, "accelerator_type:H100": 1})
    monkeypatch.setattr(resources, "inspect_gpus", lambda *_: {"1": NodeGpus(None, 80e9)})
    watcher = cloud.watch(launcher={})
    assert watcher.cluster.workers_per_gpu(12e9) == 1
    watcher.find_gpus(StopSignal(None))
    assert watcher.cluster.workers_per_gpu(12e9) == 6
    cloud.add({"CPU": 16, "GPU": 1, "accelerator_type:T4": 1})
    cloud.now += 2
    assert watcher.cluster.workers_per_gpu(12e9) == 1
