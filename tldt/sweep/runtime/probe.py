"""Makes sure that Ray can start a worker at all. If it cannot, it keeps trying for ever without a word."""

import os
import sys
import time

import ray
from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

from tldt.sweep.options import SweepError
from tldt.sweep.stopping import StopSignal

_TRIES = 3


def on_this_node() -> NodeAffinitySchedulingStrategy:
    """Places a task or an actor beside the driver."""
    return NodeAffinitySchedulingStrategy(ray.get_runtime_context().get_node_id(), soft=False)


def require_workers(stop: StopSignal) -> None:
    """Raises `SweepError` unless a trivial task runs in time."""
    # Ray's own setting for how long one try may take.
    patience = _TRIES * float(os.environ.get("RAY_worker_register_timeout_seconds", "60"))  # noqa: SIM112
    deadline = time.monotonic() + patience
    call = ray.remote(lambda: None).options(num_cpus=0, scheduling_strategy=on_this_node()).remote()
    while not ray.wait([call], timeout=0.2)[0]:
        stop.check()
        if time.monotonic() > deadline:
            raise SweepError(f"Ray has started no worker in {patience:g} s. {_advice()}")
    try:
        ray.get(call)
    except ray.exceptions.RayError as error:
        cause = str(error).strip().splitlines()[-1]
        raise SweepError(f"Ray cannot start a worker: {cause} {_advice()}") from error


def _advice() -> str:
    if " " in sys.executable:
        return "A cluster from `ray start` needs a Python whose path has no space."
    return "If the machine is only busy, raise RAY_worker_register_timeout_seconds."
