"""Builds each missing asset once, in parallel across the nodes, and keeps it in the head's cache.

The builders are actors rather than plain tasks: each loads the encoder once for many assets, and is
ended when there is no more to build, so that its memory is free before the trials start.
"""

from collections import Counter, deque
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import ray
from ray.exceptions import RayError, RayTaskError

from tldt import assets
from tldt.files import cache_dir
from tldt.sweep.books import ATTEMPTS
from tldt.sweep.options import Listener, SweepError
from tldt.sweep.runtime.delivery import DamagedCopyError, Depot, copy_from
from tldt.sweep.runtime.losses import explain_loss
from tldt.sweep.runtime.probe import on_this_node
from tldt.sweep.runtime.resources import Resources
from tldt.sweep.runtime.worker import Kit, Worker
from tldt.sweep.stopping import StopSignal
from tldt.sweep.study import Config, Study


class Builder(Depot):
    def start(self, kit: Kit, cpus: int) -> None:
        self._worker = Worker(kit, cpus)

    def build(self, config: Config, name: str) -> str | None:
        self._worker.equip(config, driver_only=True)
        assets.ensure(next(each for each in self._worker.study.assets(config) if each.name == name))
        return assets.checksum(name)


def provide_assets(
    study: Study, samples: Sequence[Config], kit: Kit, resources: Resources, stop: StopSignal, to: Listener
) -> Kit:
    """Fill the head's cache, and return a kit with which any node can draw on it."""
    needed_by: dict[str, Config] = {}
    for config in samples:
        for asset in study.assets(config):
            if asset.driver_only and asset.name not in needed_by:
                stop.check()
                assets.ensure(asset)
            needed_by.setdefault(asset.name, config)
    if needed_by and kit.home is None:
        depot = ray.remote(Depot).options(
            num_cpus=0,
            scheduling_strategy=on_this_node(),
            max_concurrency=4,
            max_restarts=-1,
            max_task_retries=3,
        )
        kit = replace(kit, depot=depot.remote(str(cache_dir().resolve())))
    checksums = {name: found for name in needed_by if (found := assets.checksum(name))}
    if missing := {name: config for name, config in needed_by.items() if name not in checksums}:
        checksums |= _build(missing, replace(kit, checksums=dict(checksums)), resources, stop, to)
    return replace(kit, checksums=checksums)


def _build(
    missing: dict[str, Config], kit: Kit, resources: Resources, stop: StopSignal, listener: Listener
) -> dict[str, str]:
    queue = deque(missing)
    built: dict[str, str] = {}
    calls: dict[Any, tuple[Any, str | None]] = {}  # Each builder's one call, and the asset if it has one.
    crashes: Counter[str | None] = Counter()
    remote_builder: Any = ray.remote(Builder)
    try:
        while len(built) < len(missing):
            stop.check()
            listener.progress("Encoding", len(built), len(missing))
            shape = resources.shape(whole_gpu=False)
            resources.require(shape)
            while queue and len(calls) < min(resources.demand(), len(missing) - len(built)):
                builder = remote_builder.options(
                    num_cpus=shape.cpus, num_gpus=shape.gpus, scheduling_strategy="SPREAD"
                ).remote()
                calls[builder.start.remote(kit, shape.cpus)] = (builder, None)
            for call in ray.wait(list(calls), timeout=0.2)[0]:
                builder, name = calls.pop(call)
                try:
                    checksum = ray.get(call)
                    if name is not None:
                        copy_from(builder, name, checksum)
                        built[name] = checksum
                except RayTaskError as error:
                    raise SweepError(f"cannot build {name or 'the cache'}: {error.cause}") from error
                except (RayError, DamagedCopyError) as error:
                    ray.kill(builder)
                    reason, with_node = explain_loss(str(error))
                    crashes[name] += not with_node
                    if crashes[name] >= ATTEMPTS:
                        raise SweepError(f"cannot build {name or 'the cache'}: {reason}") from error
                    queue.extendleft([name] if name else [])
                    continue
                if queue:
                    name = queue.popleft()
                    calls[builder.build.remote(missing[name], name)] = (builder, name)
                else:
                    # Those that are still waiting for room would only start up to find nothing to do.
                    for waiting in [each for each, (_, job) in calls.items() if job is None]:
                        ray.kill(calls.pop(waiting)[0])
                    ray.kill(builder)
    finally:
        for builder, _ in calls.values():
            ray.kill(builder)
    listener.progress("Encoding", len(built), len(missing))
    return built
