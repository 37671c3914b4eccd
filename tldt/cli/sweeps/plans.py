"""Prints what `--dry-run` found: the sweep's cost, and the devices that it would use."""

from collections.abc import Iterator

from rich.filesize import decimal

from tldt.sweep.cluster.placement import Shape
from tldt.sweep.estimate import Forecast, Work
from tldt.sweep.search.usage import duration


def print_estimate(estimate: Forecast) -> None:
    """Nothing, if no trial is left."""
    if not estimate.trials:
        return
    cpus, gpus = (estimate.cluster.capacity(shape) for shape in (Shape(1, 0), Shape(0, 1)))
    where = "this machine has" if estimate.is_local else "at its full size, the cluster has"
    print(f"Devices: {where} {cpus} CPU cores and {gpus} GPUs")
    for work in estimate.works:
        print(f"  {work.name}: {_described(work)}")
    if not estimate.trial_stages:
        print(f"  Idle during the trials: {', '.join(_idle(estimate, cpus, gpus)) or 'nothing'}")
    if not estimate.is_known:
        print("This study gives no estimate of its time, memory or disk.")
        return
    print(f"Time: about {_duration(estimate.seconds)}")
    if gpus:
        print(f"GPUs in use: {estimate.gpu_busy:.0%} of the time")
    print(f"Memory: about {decimal(round(estimate.memory))} in all")
    print(f"Disk: about {decimal(round(estimate.disk))} more")


def _described(work: Work) -> str:
    if not work.workers:
        return f"each needs {work.shape}, and no node has that"
    cost = f", {_duration(work.seconds)}, {decimal(round(work.memory))} a worker" if work.costs else ""
    return f"{work.count}, {work.at_once} at a time on {work.shape} each{cost}"


def _idle(estimate: Forecast, cpus: int, gpus: int) -> Iterator[str]:
    if (idle := cpus - sum(work.at_once * work.shape.cpus for work in estimate.trials)) > 0:
        yield f"{idle} CPU cores"
    if (spare := int(gpus - sum(work.at_once * work.shape.gpus for work in estimate.trials))) > 0:
        reason = "" if any(work.shape.gpus for work in estimate.trials) else " (no trial asks for one)"
        yield f"{spare} GPUs{reason}"


def _duration(seconds: float) -> str:
    return duration(seconds, units=("s", "min", "h"))
