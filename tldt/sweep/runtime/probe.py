"""Asks the cluster what Ray does not tell: whether a worker can start, and whether there are GPUs to use."""

import os
import sys
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import ray
from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

from tldt.core.gpus import least_memory, too_old
from tldt.sweep.options import SweepError
from tldt.sweep.stopping import StopSignal

_TRIES = 3
_WAIT_FOR_ANSWER = 120.0


def on_this_node() -> NodeAffinitySchedulingStrategy:
    """Places a task or an actor beside the driver."""
    return NodeAffinitySchedulingStrategy(ray.get_runtime_context().get_node_id(), soft=False)


def require_workers(stop: StopSignal) -> None:
    """Check that a trivial task runs in time, or raise `SweepError`. Ray would keep trying without a word."""
    # Ray's own setting for how long one try may take.
    patience = _TRIES * float(os.environ.get("RAY_worker_register_timeout_seconds", "60"))  # noqa: SIM112
    call = ray.remote(lambda: None).options(num_cpus=0, scheduling_strategy=on_this_node()).remote()
    if not _wait([call], patience, stop):
        raise SweepError(f"Ray has started no worker in {patience:g} s. {_advice()}")
    try:
        ray.get(call)
    except ray.exceptions.RayError as error:
        cause = str(error).strip().splitlines()[-1]
        raise SweepError(f"Ray cannot start a worker: {cause} {_advice()}") from error


def ask_for_gpu(patience: float, stop: StopSignal) -> bool:
    """Make an autoscaler launch a GPU node, and wait for it."""
    group = ray.util.placement_group([{"GPU": 0.01}])
    try:
        return _wait([group.ready()], patience, stop)
    finally:
        ray.util.remove_placement_group(group)


class NodeGpus(NamedTuple):
    """What a node's own torch says of its GPUs."""

    problem: str | None
    """Why it can use none of them, if so."""
    memory: float
    """The bytes of the smallest."""


def inspect_gpus(nodes: Sequence[Mapping[str, Any]], stop: StopSignal) -> dict[str, NodeGpus]:
    """Ask each node about its GPUs, since the builds of torch may differ. The answers are by node id."""
    task: Any = ray.remote(max_calls=1, num_cpus=0)(_own_gpus)
    calls = {
        node["NodeID"]: task.options(
            scheduling_strategy=NodeAffinitySchedulingStrategy(node["NodeID"], soft=False)
        ).remote()
        for node in nodes
    }
    _wait(list(calls.values()), _WAIT_FOR_ANSWER, stop)
    found = {}
    for node, call in calls.items():
        with suppress(ray.exceptions.RayError):  # The node's workers will look for themselves.
            found[node] = ray.get(call, timeout=0.1)
    return found


def _own_gpus() -> NodeGpus:
    if not os.environ.get("CUDA_VISIBLE_DEVICES"):
        os.environ.pop("CUDA_VISIBLE_DEVICES", None)  # Ray may hide them from a task that reserved none.
    import torch

    problems = [too_old(torch, index) for index in range(torch.cuda.device_count())]
    return NodeGpus(problems[0] if problems and all(problems) else None, least_memory(torch))


def _wait(calls: list[Any], patience: float, stop: StopSignal) -> bool:
    deadline = time.monotonic() + patience
    while calls and ray.wait(calls, num_returns=len(calls), timeout=0.2)[1]:
        stop.check()
        if time.monotonic() > deadline:
            return False
    return True


def _advice() -> str:
    if " " in sys.executable:
        return "A cluster from `ray start` needs a Python whose path has no space."
    return "If the machine is only busy, raise RAY_worker_register_timeout_seconds."
