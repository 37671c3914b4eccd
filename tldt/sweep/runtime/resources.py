"""Watches the running cluster: how many workers to ask for, and whether it can ever give one."""

import time

import ray

from tldt.core import UserError
from tldt.sweep.cluster.placement import Cluster, Shape
from tldt.sweep.options import Listener, Options
from tldt.sweep.runtime.session import Session
from tldt.sweep.stopping import StopSignal

_WAIT_FOR_LAUNCH = 1200.0
_WAIT_FOR_HOSTS = 120.0
_WAIT_FOR_STRANGER = 30.0


class Resources:
    """The cluster as it is now. Nodes come and go while a sweep runs."""

    def __init__(self, options: Options, session: Session, listener: Listener) -> None:
        self._options = options
        self.most_at_once = options.max_concurrent
        self._session = session
        self._listener = listener
        self._cluster = Cluster([], session.launcher)
        self._looked = -float("inf")
        self._unmet_since: dict[Shape, float] = {}

    @property
    def cluster(self) -> Cluster:
        if time.monotonic() - self._looked >= 1:
            self._looked = time.monotonic()
            nodes = [node["Resources"] for node in ray.nodes() if node["Alive"]]
            if len(nodes) != len(self._cluster.nodes):
                cpus, gpus = (sum(node.get(name, 0) for node in nodes) for name in ("CPU", "GPU"))
                where = "This machine has" if self._session.is_local else f"Nodes: {len(nodes)}, with"
                self._listener.note(f"{where} {cpus:g} CPUs and {gpus:g} GPUs.")
            self._cluster = Cluster(nodes, self._session.launcher)
        return self._cluster

    def slots(self, shape: Shape) -> int:
        """How many such workers fit now."""
        return shape.times_in(self.cluster.nodes)

    def demand(self, shape: Shape) -> int:
        """How many workers to ask for: all that fit, and some more.

        The surplus gives a worker its next trial at once, lets a new node start without delay, and
        is what an autoscaler sees.
        """
        slots = self.slots(shape)
        wanted = slots + (2 if self._session.is_local else max(4, slots))
        return min(wanted, self.most_at_once or wanted)

    def wait_for_hosts(self, stop: StopSignal) -> None:
        """SSH hosts join after the driver starts. Work that wants a GPU should not begin without theirs."""
        patience = _WAIT_FOR_HOSTS if self._options.node_timeout is None else self._options.node_timeout
        deadline = time.monotonic() + patience
        if self.cluster.awaited_hosts() and not self.cluster.has_gpus:
            self._listener.note(f"Waiting up to {patience:g} s for the other hosts, which may have GPUs.")
        while self.cluster.awaited_hosts() and not self.cluster.has_gpus and time.monotonic() < deadline:
            stop.check()
            time.sleep(0.2)

    def require(self, shape: Shape) -> None:
        """Raise `UserError` if no node fits `shape` and it is no use waiting any longer for one."""
        if self.slots(shape):
            self._unmet_since.pop(shape, None)
            return
        patience = self._patience(shape)
        if shape not in self._unmet_since and patience:
            self._listener.note(f"Waiting up to {patience:g} s for a node with {shape}.")
        if time.monotonic() - self._unmet_since.setdefault(shape, time.monotonic()) >= patience:
            nodes = {
                f"{node.get('CPU', 0):g} CPU and {node.get('GPU', 0):g} GPU" for node in self.cluster.nodes
            }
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
        may_fit = any("CPU" not in node or shape.times_in([node]) for node in self.cluster.launchable())
        return _WAIT_FOR_LAUNCH if may_fit or self.cluster.awaited_hosts() else 0.0
