"""Which workers Ray's autoscaler launches from each template, for each kind of trial."""

from pathlib import Path

import pytest
import yaml
from ray.autoscaler._private.kuberay.autoscaling_config import _derive_autoscaling_config_from_ray_cr
from ray.autoscaler.v2.instance_manager.config import AutoscalingConfig
from ray.autoscaler.v2.scheduler import ResourceDemandScheduler, SchedulingRequest
from ray.autoscaler.v2.utils import ResourceRequestUtil
from ray.core.generated.autoscaler_pb2 import GangResourceRequest

TEMPLATES = Path(__file__).parents[2] / "cluster"
FROZEN = {"CPU": 1}
TUNED = {"CPU": 1, "GPU": 1}


@pytest.fixture(params=["aws", "gcp", "kuberay"])
def config(request):
    if request.param != "kuberay":
        return yaml.safe_load((TEMPLATES / f"{request.param}.yaml").read_text())
    _, job = yaml.safe_load_all((TEMPLATES / "kuberay/rayjob.yaml").read_text())
    spec = job["spec"]["rayClusterSpec"]
    for group in spec["workerGroupSpecs"]:
        group["minReplicas"] = 0  # These would start whatever the demand.
    return _derive_autoscaling_config_from_ray_cr({"metadata": {"name": "a", "namespace": "b"}, "spec": spec})


def workers(config):
    return {name[:3]: each for name, each in config["available_node_types"].items() if each["max_workers"]}


def launches(config, trials):
    reader = AutoscalingConfig(config, skip_content_hash=True)
    # Tune asks for a placement group for each trial.
    groups = [GangResourceRequest(requests=[ResourceRequestUtil.make(trial)]) for trial in trials]
    request = SchedulingRequest(
        disable_launch_config_check=True,
        node_type_configs=reader.get_node_type_configs(),
        max_num_nodes=reader.get_max_num_nodes(),
        gang_resource_requests=groups,
    )
    reply = ResourceDemandScheduler().schedule(request)
    assert not reply.infeasible_gang_resource_requests
    return {each.instance_type[:3]: each.count for each in reply.to_launch}


def test_frozen_trials_launch_only_cpu_workers_until_those_are_full(config):
    cpu = workers(config)["cpu"]
    room = cpu["resources"]["CPU"] * cpu["max_workers"]
    assert launches(config, [FROZEN]) == {"cpu": 1}
    assert launches(config, [FROZEN] * room) == {"cpu": cpu["max_workers"]}
    assert launches(config, [FROZEN] * (room + 1)) == {"cpu": cpu["max_workers"], "gpu": 1}


def test_tuned_trials_launch_only_gpu_workers(config):
    assert launches(config, [TUNED] * 2) == {"gpu": 1}


def test_both_kinds_can_reach_their_limits_together(config):
    cpu, gpu = workers(config)["cpu"], workers(config)["gpu"]
    trials = [FROZEN] * cpu["resources"]["CPU"] * cpu["max_workers"]
    trials += [TUNED] * gpu["resources"]["GPU"] * gpu["max_workers"]
    assert launches(config, trials) == {"cpu": cpu["max_workers"], "gpu": gpu["max_workers"]}
