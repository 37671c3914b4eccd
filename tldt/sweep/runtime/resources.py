"""What a trial asks of the cluster, and whether the cluster can ever give it."""

import time
from collections.abc import Mapping
from typing import NamedTuple

import ray

from tldt.errors import UserError
from tldt.sweep.options import Listener, Options
from tldt.sweep.runtime.session import Session
from tldt.sweep.spec import Sweep

GPU_SHARE = 0.25
"""Of one GPU, for a trial that does not need a whole one."""
_WAIT_FOR_LAUNCH = 1200.0
_WAIT_FOR_STRANGER = 30.0


class Shape(NamedTuple):
    cpus: int
    gpus: float

    def times_in(self, node: Mapping[str, float]) -> int:
        by_cpu = int(node.get("CPU", 0) // self.cpus)
        return min(by_cpu, int(node.get("GPU", 0)) * int(1 / self.gpus + 1e-9)) if self.gpus else by_cpu

    def __str__(self) -> str:
        return f"{self.cpus} CPU" + (f" and {self.gpus:g} GPU" if self.gpus else "")


class Resources:
    def __init__(self, sweep: Sweep, options: Options, session: Session, listener: Listener) -> None:
        self._sweep = sweep
        self._options = options
        self._session = session
        self._listener = listener
        types = session.launcher.get("available_node_types", {}).values()
        self._launchable = [each.get("resources", {}) for each in types if each.get("max_workers", 1) > 0]
        self._has_gpus = any(node.get("GPU") for node in self._launchable)
        self._nodes: list[dict[str, float]] = []
        self._looked = -float("inf")
        self._unmet_since: dict[Shape, float] = {}

    def shape(self, *, whole_gpu: bool) -> Shape:
        gpus = self._sweep.gpus_per_trial
        if gpus is None:
            self._look()
            gpus = (1.0 if whole_gpu else GPU_SHARE) if self._has_gpus else 0.0
        return Shape(self._sweep.cpus_per_trial, gpus)

    def demand(self) -> int:
        """How many workers to ask for: all that fit, and some more.

        The surplus gives a worker its next trial at once, lets a new node start without delay, and
        is what an autoscaler sees.
        """
        slots = self._slots(self.shape(whole_gpu=False))
        wanted = slots + (2 if self._session.is_local else max(4, slots))
        return min(wanted, self._options.max_concurrent or wanted)

    def require(self, shape: Shape) -> None:
        """Raise `UserError` if no node fits `shape` and it is no use waiting any longer for one."""
        if self._slots(shape):
            self._unmet_since.pop(shape, None)
            return
        patience = self._patience(shape)
        if shape not in self._unmet_since and patience:
            self._listener.note(f"Waiting up to {patience:g} s for a node with {shape}.")
        if time.monotonic() - self._unmet_since.setdefault(shape, time.monotonic()) >= patience:
            nodes = {f"{node.get('CPU', 0):g} CPU and {node.get('GPU', 0):g} GPU" for node in self._nodes}
            raise UserError(
                f"a trial needs {shape}, and no node has that (there is: {'; '.join(sorted(nodes))}). "
                "Lower --cpus-per-trial or --gpus-per-trial"
                + (", or wait longer for nodes with --node-timeout" if patience else "")
            )

    def _patience(self, shape: Shape) -> float:
        if self._session.is_local:
            return 0.0
        if self._options.node_timeout is not None:
            return self._options.node_timeout
        if not self._session.launcher:
            return _WAIT_FOR_STRANGER
        provider = self._session.launcher.get("provider", {})
        if provider.get("type") == "local":
            # What an SSH host has is unknown until it joins.
            return _WAIT_FOR_LAUNCH if len(self._nodes) <= len(provider.get("worker_ips", ())) else 0.0
        may_fit = any("CPU" not in node or shape.times_in(node) for node in self._launchable)
        return _WAIT_FOR_LAUNCH if may_fit else 0.0

    def _slots(self, shape: Shape) -> int:
        self._look()
        return sum(map(shape.times_in, self._nodes))

    def _look(self) -> None:
        if time.monotonic() - self._looked < 1:
            return
        self._looked = time.monotonic()
        before, self._nodes = self._nodes, [node["Resources"] for node in ray.nodes() if node["Alive"]]
        cpus, gpus = (sum(node.get(name, 0) for node in self._nodes) for name in ("CPU", "GPU"))
        self._has_gpus = self._has_gpus or gpus > 0
        if len(before) != len(self._nodes):
            where = "This machine has" if self._session.is_local else f"Nodes: {len(self._nodes)}, with"
            self._listener.note(f"{where} {cpus:g} CPUs and {gpus:g} GPUs.")
