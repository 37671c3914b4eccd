"""Watches the running cluster: how many workers to ask for, and whether it can ever give one."""

import os
import re
import time
from collections.abc import Mapping
from typing import Any

import ray

from tldt.core import UserError
from tldt.sweep.cluster.placement import GPU_MEMORY, Cluster, Node, Shape
from tldt.sweep.options import Listener, Options
from tldt.sweep.runtime.launches import is_quota
from tldt.sweep.runtime.probe import NodeGpus, ask_for_gpu, inspect_gpus
from tldt.sweep.runtime.session import Session, local_gpu_memory
from tldt.sweep.runtime.supply import SetUps, Wait
from tldt.sweep.stopping import StopSignal

_WAIT_FOR_LAUNCH = 1200.0
_WAIT_FOR_HOSTS = 120.0
_WAIT_FOR_STRANGER = 30.0
_APPLE = re.compile(r"accelerator_type:M\d(-\w+)?")


class Resources:
    """The cluster as it is now. Nodes come and go while a sweep runs."""

    def __init__(
        self, options: Options, session: Session, listener: Listener, *, without_gpus: str | None = None
    ) -> None:
        """`without_gpus` is the flag to offer if no GPU can be had. With None, the work moves to cores."""
        self._without_gpus = without_gpus
        self._options = options
        self.most_at_once = options.max_concurrent
        self._session = session
        self._listener = listener
        self._launcher = session.launcher
        self._cluster = Cluster([], session.launcher)
        self._looked = -float("inf")
        self._waits: dict[Shape, Wait] = {}
        self._gpus: dict[str, NodeGpus] = {}
        self._local_memory = local_gpu_memory() if session.is_local else 0
        self._set_ups = SetUps(listener.note)
        self._set_up_fault: str | None = None

    @property
    def cluster(self) -> Cluster:
        if time.monotonic() - self._looked >= 1:
            self._looked = time.monotonic()
            nodes = [self._usable(node) for node in ray.nodes() if node["Alive"]]
            if len(nodes) > len(self._cluster.nodes):
                self._set_ups.succeeded()
            if len(nodes) != len(self._cluster.nodes):
                cpus, gpus = (sum(node.get(name, 0) for node in nodes) for name in ("CPU", "GPU"))
                where = "This machine has" if self._session.is_local else f"Nodes: {len(nodes)}, with"
                self._listener.note(f"{where} {cpus:g} CPUs and {gpus:g} GPUs.")
            self._cluster = Cluster(nodes, self._launcher)
        return self._cluster

    def _usable(self, node: Mapping[str, Any]) -> Node:
        resources = node["Resources"]
        gpus = self._gpus.get(node["NodeID"], NodeGpus(None, self._local_memory))
        if gpus.problem or any(map(_APPLE.fullmatch, resources)):
            return {name: amount for name, amount in resources.items() if name != "GPU"}
        return {**resources, GPU_MEMORY: gpus.memory}

    def _set_launcher(self, launcher: Mapping[str, Any]) -> None:
        self._launcher, self._looked = launcher, -float("inf")

    def slots(self, shape: Shape) -> int:
        """How many such workers fit now."""
        return shape.times_in(self.cluster.nodes)

    def demand(self, shape: Shape) -> int:
        """How many workers to ask for: all that fit, and some more.

        The surplus gives a worker its next trial at once, lets a new node start without delay, and
        is what an autoscaler sees. So there is none while the nodes that it launches cannot be set up.
        """
        slots = self.slots(shape)
        surplus = 2 if self._session.is_local else max(4, slots)
        wanted = max(1, slots) if self._set_up_fault else slots + surplus
        return min(wanted, self.most_at_once or wanted)

    def find_gpus(self, stop: StopSignal, *, may_launch: bool = True) -> None:
        """Learn whether there are GPUs to use, before any work is placed."""
        if self._session.is_local:
            return
        self._wait_for_hosts(stop)
        if may_launch and not self._launcher and (patience := os.environ.get("TLDT_GPU_WAIT")):
            self._try_autoscaler(patience, stop)
        self.inspect_gpus(stop)

    def inspect_gpus(self, stop: StopSignal) -> None:
        """Learn whether the running nodes' GPUs can be used, and how large they are."""
        # Ray names the type of a real GPU only.
        real = [
            node
            for node in ray.nodes()
            if node["Alive"]
            and self._usable(node).get("GPU")
            and any(name.startswith("accelerator_type:") for name in node["Resources"])
        ]
        self._gpus, self._looked = self._gpus | inspect_gpus(real, stop), -float("inf")
        for problem in {each.problem for each in self._gpus.values()} - {None}:
            self._listener.note(f"WARNING: {problem}")

    def _try_autoscaler(self, patience: str, stop: StopSignal) -> None:
        """KubeRay does not say what it could launch, so the only way to know is to ask for it."""
        if not patience.isdecimal():
            raise UserError(f"TLDT_GPU_WAIT must be a whole number of seconds, not {patience!r}")
        if not self.cluster.has_gpus:
            self._listener.note(f"Asking for a GPU node, and waiting up to {patience} s for it.")
            if not ask_for_gpu(int(patience), stop):
                offer = f" Its work will be far slower on cores: consider {self._without_gpus}."
                self._listener.note("No GPU node came." + (offer if self._without_gpus else ""))
            self._looked = -float("inf")
        # If that node is lost or falls idle, work must ask for another, and not move to cores.
        if node := next((node for node in self.cluster.nodes if node.get("GPU")), None):
            self._set_launcher({"max_workers": 1, "available_node_types": {"gpu": {"resources": node}}})

    def _wait_for_hosts(self, stop: StopSignal) -> None:
        """SSH hosts join after the driver starts. Work that wants a GPU should not begin without theirs."""
        patience = _WAIT_FOR_HOSTS if self._options.node_timeout is None else self._options.node_timeout
        deadline = time.monotonic() + patience
        if self.cluster.awaited_hosts() and not self.cluster.has_gpus:
            self._listener.note(f"Waiting up to {patience:g} s for the other hosts, which may have GPUs.")
        while self.cluster.awaited_hosts() and not self.cluster.has_gpus and time.monotonic() < deadline:
            stop.check()
            time.sleep(0.2)

    def refuse_impossible(self, shape: Shape) -> None:
        """Raise `UserError` if no node fits `shape`, and none can come. This starts no wait."""
        if not (self.slots(shape) or self._patience(shape)):
            raise self._too_large(shape)

    def require(self, *shapes: Shape) -> None:
        """Raise `UserError` if it is no use waiting any longer for a node that fits each of these.

        They are all that work asks for now. The wait for any other starts anew when it is next wanted.
        """
        unmet = [shape for shape in shapes if not self.slots(shape)]
        self._waits = {shape: self._waits.get(shape) or self._begin_wait(shape) for shape in unmet}
        self._set_up_fault = self._set_ups.fault() if self.cluster.launchable() else None
        for shape, wait in list(self._waits.items()):
            patience = self._patience(shape)
            if not (node_types := self._types_for(shape)):
                if wait.seconds >= patience:
                    raise self._too_large(shape)
            elif self._set_up_fault:
                self._give_up(
                    shape, f"its set-up fails: {self._set_up_fault}", "Mend that, and run `ray up` again"
                )
            elif (
                wait.is_refused(node_types, is_patient=not self._moves_to_cores(shape))
                or wait.seconds >= patience
            ):
                reason = wait.refusal or f"none came in {patience:g} s"
                quota = f"Ask your cloud for {_kind(shape)} quota"
                self._give_up(shape, reason, quota if is_quota(reason) else "Wait longer with --node-timeout")

    def _begin_wait(self, shape: Shape) -> Wait:
        if patience := self._patience(shape):
            self._listener.note(f"Waiting up to {patience:g} s for a node with {shape}.")
        flag = shape.gpus and self._without_gpus
        offer = f" To do without, stop and run again with {flag}." if flag else ""
        return Wait(
            lambda reason: self._listener.note(f"The cloud refused a {_kind(shape)} node: {reason}.{offer}")
        )

    def _types_for(self, shape: Shape) -> list[str]:
        """List the node types that the autoscaler would launch for this shape."""
        launcher = (self.cluster if shape.gpus else self.cluster.without_idle_gpus()).launcher
        return [
            name
            for name, kind in launcher.get("available_node_types", {}).items()
            if kind.get("resources") in self.cluster.launchable() and shape.times_in([kind["resources"]])
        ]

    def _moves_to_cores(self, shape: Shape) -> bool:
        return bool(shape.gpus) and not self._without_gpus

    def _give_up(self, shape: Shape, reason: str, remedy: str) -> None:
        if not self._moves_to_cores(shape):
            other = f", or run without GPUs: add {self._without_gpus}" if shape.gpus else ""
            raise UserError(f"no {_kind(shape)} node can be had: {reason.rstrip('.')}. {remedy}{other}")
        self._listener.note(f"No GPU node can be had, so cores do its work: {reason}")
        kinds = self._launcher["available_node_types"]
        left = {name: kind for name, kind in kinds.items() if not kind.get("resources", {}).get("GPU")}
        self._set_launcher({**self._launcher, "available_node_types": left})
        self._set_ups.succeeded()  # The nodes that failed may all have been those with GPUs.
        self._set_up_fault = None

    def _too_large(self, shape: Shape) -> UserError:
        nodes = {f"{node.get('CPU', 0):g} CPU and {node.get('GPU', 0):g} GPU" for node in self.cluster.nodes}
        return UserError(
            f"a trial needs {shape}, and no node has that (there is: {'; '.join(sorted(nodes))}). "
            "Lower --cpus-per-trial or --gpus-per-trial"
            + (", or wait longer for nodes with --node-timeout" if self._patience(shape) else "")
        )

    def _patience(self, shape: Shape) -> float:
        if self._session.is_local:
            return 0.0
        if self._options.node_timeout is not None:
            return self._options.node_timeout
        if not self._launcher:
            return _WAIT_FOR_STRANGER
        may_fit = any("CPU" not in node or shape.times_in([node]) for node in self.cluster.launchable())
        return _WAIT_FOR_LAUNCH if may_fit or self.cluster.awaited_hosts() else 0.0


def _kind(shape: Shape) -> str:
    return "GPU" if shape.gpus else "CPU"
