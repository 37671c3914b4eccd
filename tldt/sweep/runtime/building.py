"""Builds each missing stage once, after its inputs and in parallel, and keeps it in the head's cache.

The builders are actors rather than plain tasks: each loads the encoder once for many stages, and is
ended when there is no more to build, so that its memory is free before the trials start.
"""

from collections import Counter
from typing import Any, NamedTuple

import ray
from ray.exceptions import RayError, RayTaskError

from tldt.core import Stage, stages
from tldt.sweep.cluster.placement import Placement, Shape
from tldt.sweep.options import SweepError
from tldt.sweep.runtime.bookkeeper import ATTEMPTS, Bookkeeper
from tldt.sweep.runtime.delivery import DamagedCopyError, FileServer, RemoteFiles
from tldt.sweep.runtime.losses import explain_loss
from tldt.sweep.runtime.resources import Resources
from tldt.sweep.runtime.worker import Worker, WorkerSetup, without_token
from tldt.sweep.stopping import StopSignal
from tldt.sweep.study import Config


class Builder(FileServer):
    """The actor that builds stages, and serves their files to the head."""

    def start(self, setup: WorkerSetup, cpus: int) -> tuple[str, list[str]]:
        self._worker = Worker(setup, cpus)
        return self._worker.study.fastest_precision(), self._worker.take_notes()

    def build(self, config: Config, name: str, checksums: dict[str, str], checkpoint: Any) -> str | None:
        return self._worker.build(config, name, checksums, checkpoint)


class _Call(NamedTuple):
    builder: Any
    shape: Shape
    name: str | None
    """The stage that it builds. None while it starts."""


class Construction:
    """Fills the head's cache."""

    def __init__(
        self, placement: Placement, resources: Resources, bookkeeper: Bookkeeper, stop: StopSignal
    ) -> None:
        self._placement, self._resources = placement, resources
        self._bookkeeper, self._stop = bookkeeper, stop
        self._calls: dict[Any, _Call] = {}
        self._crashes: Counter[str | None] = Counter()

    def ask_precision(self, setup: WorkerSetup, stage: Stage) -> str:
        """What `auto` means on a worker of the kind that builds `stage`."""
        while True:
            shape = self._placement.of_stage(self._resources.cluster, stage)
            for key in [key for key, call in self._calls.items() if call.shape != shape]:
                ray.kill(self._calls.pop(key).builder)  # It waited for a GPU that cannot be had.
            if not self._calls:
                self._start_builder(setup, shape)
            for call, answer in self._answers():
                ray.kill(call.builder)
                return answer[0]

    def build(
        self, setup: WorkerSetup, missing: dict[str, tuple[Stage, Config]], checksums: dict[str, str]
    ) -> None:
        """Adds what it builds to `checksums`."""
        totals = Counter(stage.label for stage, _ in missing.values())
        finished: set[str] = set()
        try:
            while left := [stage for name, (stage, _) in missing.items() if name not in checksums]:
                ready = self._ready(left, checksums)
                for shape, queue in ready.items():
                    own = [call for call in self._calls.values() if call.shape == shape]
                    starting = sum(call.name is None for call in own)
                    for _ in range(min(self._resources.demand(shape) - len(own), len(queue) - starting)):
                        self._start_builder(setup, shape)
                # Those that are still waiting for room would only start up to find nothing to do.
                for key in [
                    key for key, call in self._calls.items() if not (call.name or call.shape in ready)
                ]:
                    ray.kill(self._calls.pop(key).builder)
                for call, answer in self._answers():
                    if call.name is not None:
                        checksums[call.name] = answer
                        left.remove(missing[call.name][0])
                    if queue := self._ready(left, checksums).get(call.shape, []):
                        self._assign(call, *missing[queue[0].name], checksums)
                    else:
                        ray.kill(call.builder)
                for label, total in totals.items():
                    done = total - sum(stage.label == label for stage in left)
                    if label not in finished:  # The driver's log has a line for each report of an end.
                        self._bookkeeper.listener.progress(label, done, total)
                    if done == total:
                        finished.add(label)
        finally:
            for call in self._calls.values():
                ray.kill(call.builder)

    def _ready(self, left: list[Stage], checksums: dict[str, str]) -> dict[Shape, list[Stage]]:
        running = {call.name for call in self._calls.values()}
        ready: dict[Shape, list[Stage]] = {}
        for stage in left:
            if stage.name not in running and all(needed.name in checksums for needed in stage.inputs):
                ready.setdefault(self._placement.of_stage(self._resources.cluster, stage), []).append(stage)
        return ready

    def _start_builder(self, setup: WorkerSetup, shape: Shape) -> None:
        remote: Any = ray.remote(Builder)
        builder = remote.options(
            num_cpus=shape.cpus, num_gpus=shape.gpus, scheduling_strategy="SPREAD"
        ).remote()
        self._calls[builder.start.remote(setup, shape.cpus)] = _Call(builder, shape, None)

    def _assign(self, call: _Call, stage: Stage, config: Config, checksums: dict[str, str]) -> None:
        path = stages.checkpoint_path(stage.name).resolve()
        if path.exists():
            self._bookkeeper.say_once(f"{stage.label} goes on from its checkpoint.")
        elif stage.kept_as:  # Such a stage is long, and nothing is heard of it until it ends.
            self._bookkeeper.say_once(f"{stage.label} has begun. Its progress is not shown.")
        key = call.builder.build.remote(config, stage.name, checksums, (path, path.exists()))
        self._calls[key] = call._replace(name=stage.name)

    def _answers(self) -> list[tuple[_Call, Any]]:
        """Of the calls that end in the next moment. A stage whose builder was lost becomes ready again."""
        self._stop.check()
        for shape in {call.shape for call in self._calls.values()}:
            self._resources.require(shape)
        answers = []
        for key in ray.wait(list(self._calls), timeout=0.2)[0]:
            call = self._calls.pop(key)
            try:
                answer = ray.get(key)
                if call.name is None:
                    self._bookkeeper.say_once(*answer[1])
                else:
                    RemoteFiles(call.builder).copy_stage(call.name, answer)
                answers.append((call, answer))
            except RayTaskError as error:
                reason = without_token(str(error.cause))
                raise SweepError(f"cannot build {call.name or 'the cache'}: {reason}") from error
            except (RayError, DamagedCopyError) as error:
                ray.kill(call.builder)
                reason, with_node = explain_loss(str(error))
                self._crashes[call.name] += not with_node
                if self._crashes[call.name] >= ATTEMPTS:
                    raise SweepError(f"cannot build {call.name or 'the cache'}: {reason}") from error
        return answers
