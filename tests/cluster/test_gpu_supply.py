"""A cluster that has no GPU to give, or one that is of no use. Ray's answers and the clock are mocks."""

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
from tldt.sweep.runtime import launches, resources
from tldt.sweep.runtime.execution import flag_without_gpus
from tldt.sweep.runtime.session import Session, local_gpus
from tldt.sweep.stopping import StopSignal

AWS = yaml.safe_load((Path(__file__).parents[2] / "cluster/aws.yaml").read_text())
GPU = Shape(0, 1)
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
        monkeypatch.setattr(resources, "time", Mock(time=lambda: self.now, monotonic=lambda: self.now))
        monkeypatch.setattr(resources, "nodes_with_old_gpus", lambda *_: {})

    def add(self, has):
        socket, id = str(self.folder / "sockets/raylet"), str(len(self.nodes))
        self.nodes.append({"NodeID": id, "Alive": True, "Resources": has, "RayletSocketName": socket})

    def watch(self, without_gpus="--frozen", launcher=AWS):
        session = Session(is_local=False, scratch=self.folder, launcher=launcher)
        listener = Mock(note=self.notes.append)
        return resources.Resources(Options(folder=self.folder), session, listener, without_gpus=without_gpus)

    def refuse(self, reason):
        (self.folder / "logs").mkdir()
        (self.folder / "logs/monitor.log").write_text(
            f"Failed to launch 1 nodes of type gpu_spot: {reason}\n"
        )
        failed = LaunchRequest("g5", "gpu_spot", 1, LaunchRequest.Status.FAILED, self.now, self.now, "failed")
        self.status.failed_launches.append(failed)

    def wait(self, watcher, seconds):
        for _ in range(seconds):
            if watcher.cluster.has_gpus:
                watcher.require(GPU)
            self.now += 1


@pytest.fixture
def cloud(tmp_path, monkeypatch):
    return Cloud(tmp_path, monkeypatch)


def test_no_quota_ends_the_sweep_within_a_minute_and_offers_the_frozen_run(cloud):
    watcher = cloud.watch()
    cloud.refuse(QUOTA)
    with pytest.raises(UserError, match=r"Max spot instance count exceeded.*GPU quota.*add --frozen"):
        cloud.wait(watcher, 60)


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
    monkeypatch.setattr(resources, "nodes_with_old_gpus", lambda nodes, _: {nodes[0]["NodeID"]: "too old"})
    watcher = cloud.watch(launcher={})
    watcher.find_gpus(StopSignal(None))
    assert "WARNING: too old" in cloud.notes
    assert (watcher.cluster.has_gpus, watcher.slots(Shape(1, 0))) == (False, 8)
