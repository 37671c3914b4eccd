"""Which processors a cluster has or can launch, and what each kind of work asks of them."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from tldt.core import Stage
from tldt.sweep.search.spec import Sweep
from tldt.sweep.study import Processor

Node = Mapping[str, float]
"""A node's resources, as Ray counts them."""
GPU_MEMORY = "gpu_memory"
"""Our own entry among them: the bytes of the node's smallest GPU, where that is known."""

# A worker spends most of an update in Python, and eight of them nearly fill the quickest card.
_MOST_ON_ONE_GPU = 8


class Shape(NamedTuple):
    """What one worker reserves."""

    cpus: int
    gpus: float

    def times_in(self, nodes: Sequence[Node]) -> int:
        """How many such workers fit."""

        def limits(node: Node) -> list[int]:
            by_cpu = [int(node.get("CPU", 0) // self.cpus)] if self.cpus else []
            return by_cpu + ([int(node.get("GPU", 0)) * int(1 / self.gpus + 1e-9)] if self.gpus else [])

        return sum(min(limits(node)) for node in nodes)

    def __str__(self) -> str:
        return " and ".join(
            f"{count:g} {name}" for count, name in zip(self, ("CPU", "GPU"), strict=True) if count
        )


@dataclass(frozen=True)
class Cluster:
    """One machine or several, at one moment."""

    nodes: Sequence[Node]
    launcher: Mapping[str, Any]
    """The configuration given to `ray up`, if that made the cluster."""

    def awaited_hosts(self) -> int:
        """SSH hosts that are listed and have not joined. What one has is unknown until it does."""
        provider = self.launcher.get("provider", {})
        listed = 1 + len(provider.get("worker_ips", ())) if provider.get("type") == "local" else 0
        return max(0, listed - len(self.nodes))

    def launchable(self) -> list[Node]:
        """A cloud's workers, when all are up."""
        most = self.launcher.get("max_workers", 0)
        kinds = sorted(
            self.launcher.get("available_node_types", {}).values(),
            key=lambda kind: -kind.get("resources", {}).get("GPU", 0),
        )
        nodes = [kind.get("resources", {}) for kind in kinds for _ in range(kind.get("max_workers", most))]
        return nodes[:most] if self.launcher.get("provider", {}).get("type") != "local" else []

    def without_idle_gpus(self) -> "Cluster":
        """Return the cluster as it can grow for work that has no use for a GPU.

        Such nodes cost too much for their cores.
        """
        kinds = self.launcher.get("available_node_types", {})
        plain = {name: kind for name, kind in kinds.items() if not kind.get("resources", {}).get("GPU")}
        smaller = Cluster(self.nodes, {**self.launcher, "available_node_types": plain})
        return smaller if smaller.launchable() else self

    def capacity(self, shape: Shape) -> int:
        """How many workers fit once the cluster is at its full size."""
        awaited = [max(self.nodes, key=lambda node: node.get("CPU", 0))] * self.awaited_hosts()
        return max(shape.times_in([*self.nodes, *awaited]), shape.times_in(self.launchable()))

    def workers_per_gpu(self, memory: float) -> int:
        """Count the workers, of so many bytes each, that every GPU can take.

        They get at most half of its node's cores. A GPU that has not been seen yet may be small.
        """
        nodes = [node for node in (*self.nodes, *self.launchable()) if node.get("GPU")]
        if self.awaited_hosts() or not nodes:
            return 1
        by_memory = min(node.get(GPU_MEMORY, 0) // memory for node in nodes)
        by_cores = min(node.get("CPU", 0) // (2 * node["GPU"]) for node in nodes)
        return max(1, int(min(by_memory, by_cores, _MOST_ON_ONE_GPU)))

    @property
    def has_gpus(self) -> bool:
        return any(node.get("GPU") for node in (*self.nodes, *self.launchable()))


@dataclass(frozen=True)
class Placement:
    """Stages and trials that run an encoder get the GPUs. The other trials fill the CPU cores."""

    sweep: Sweep
    processors: frozenset[Processor]
    """The processors that the sweep's trials and their own stages ask for."""
    gpu_memory: float = math.inf
    """The most that one worker takes of a GPU's memory. Infinity gives each worker a whole GPU."""

    @property
    def needs_gpus(self) -> bool:
        """Whether the sweep is meant for GPUs. Any other only lets them build stages, if there are some."""
        share = self.sweep.gpus_per_trial
        return Processor.GPU in self.processors if share is None else share > 0

    def of_trial(self, cluster: Cluster, processor: Processor) -> Shape:
        cpus = self.sweep.cpus_per_trial
        if self.sweep.gpus_per_trial is not None:
            return Shape(cpus, self.sweep.gpus_per_trial)
        if processor == Processor.CPU or not cluster.has_gpus:
            return Shape(cpus, 0)
        sharing = cluster.workers_per_gpu(self.gpu_memory)
        share = math.floor(100 / sharing) / 100  # Ray's shares are decimals, and a sixth would round up.
        # Beside trials that take every core, work that waited for a core would leave its GPU idle.
        return Shape(0 if Processor.CPU in self.processors else cpus, share)

    def of_stage(self, cluster: Cluster, stage: Stage) -> Shape:
        if stage.gpu and cluster.has_gpus and (shape := self.of_trial(cluster, Processor.GPU)).gpus:
            return shape
        most_cpus = max(int(node.get("CPU", 0)) for node in (*cluster.nodes, *cluster.launchable()))
        return Shape(max(self.sweep.cpus_per_trial, min(stage.cpus, most_cpus)), 0)

    def workers(self, cluster: Cluster) -> int:
        """How many trials can run at once when the cluster is at its full size."""
        return sum(self.capacity(cluster, shape) for shape in self.shapes(cluster))

    def shapes(self, cluster: Cluster) -> set[Shape]:
        """Return the shapes of the sweep's trials."""
        return {self.of_trial(cluster, each) for each in self.processors}

    def capacity(self, cluster: Cluster, shape: Shape) -> int:
        """`Cluster.capacity`, but no GPU node is launched for a sweep that would use only its cores."""
        if shape.gpus or any(each.gpus for each in self.shapes(cluster)):
            return cluster.capacity(shape)
        return cluster.without_idle_gpus().capacity(shape)

    def ceiling(self, cluster: Cluster, shape: Shape) -> float:
        """The most trials to ask for. An autoscaler would launch a GPU node for one more."""
        if self.capacity(cluster, shape) == cluster.capacity(shape):
            return math.inf
        with_gpus = [node for node in cluster.nodes if node.get("GPU")]
        return shape.times_in([*with_gpus, *cluster.without_idle_gpus().launchable()])
