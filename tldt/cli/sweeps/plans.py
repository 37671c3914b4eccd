"""Prints what `--dry-run` found: the plan, its cost, and the devices that it would use."""

from collections.abc import Iterator
from pathlib import Path

from rich.filesize import decimal

from tldt.sweep.cluster.placement import Shape
from tldt.sweep.estimate import Forecast, Work
from tldt.sweep.setup import Setup


def print_plan(setup: Setup, folder: Path) -> None:
    """The searches and the number of trials."""
    plan = setup.scoreboard.plan
    print(f"Sweep {plan.name} on {plan.benchmark}, in {folder}, code version {plan.code_version}")
    print(f"Folds: {', '.join(plan.folds)}")
    search = f"{plan.search} with pruning" if plan.prune else plan.search
    print(f"Search: {search}, {'one for each fold' if plan.per_fold else 'shared by the folds'}")
    tuning = f", of which the search uses {plan.tuning_seeds}" if plan.tuning_seeds < plan.seeds else ""
    print(f"Seeds: {plan.seeds}{tuning}")
    for name in setup.spaces:
        arm = plan.arms[name]
        print(f"{f'Arm {name}' if len(plan.arms) > 1 else 'Configurations'}: {arm.configs}")
        if arm.fixed:
            print(f"  fixed: {' '.join(f'{key}={value}' for key, value in arm.fixed.items())}")
        for parameter, distribution in arm.space.items():
            print(f"  {parameter}: {distribution}")
    counts = setup.scoreboard.counts(setup.spaces)
    at_most = "at most " if len(setup.spaces) > 1 or plan.per_fold or plan.prune else ""
    print(f"Trials: {at_most}{counts.pending} to run, {counts.done} done, {counts.failed} failed")


def print_estimate(estimate: Forecast) -> None:
    """Nothing, if no trial is left."""
    if not estimate.trials:
        return
    cpus, gpus = (estimate.cluster.capacity(shape) for shape in (Shape(1, 0), Shape(0, 1)))
    where = "this machine has" if estimate.is_local else "at its full size, the cluster has"
    print(f"Devices: {where} {cpus} CPU cores and {gpus} GPUs")
    for work in (*estimate.stages, *estimate.trials):
        print(f"  {work.name}: {_described(work)}")
    print(f"  Idle during the trials: {', '.join(_idle(estimate, cpus, gpus)) or 'nothing'}")
    if not estimate.is_known:
        print("This study gives no estimate of its time, memory or disk.")
        return
    on_gpus = any(work.shape.gpus for work in (*estimate.stages, *estimate.trials))
    print(f"Time: about {_duration(estimate.seconds)}" + (", if a GPU does 30 TFLOP/s" if on_gpus else ""))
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
    if seconds < 90:
        return f"{seconds:.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 5400 else f"{seconds / 3600:.1f} h"
