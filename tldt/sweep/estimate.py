"""What `--dry-run` expects a sweep to take, and which devices it would use."""

import math
import random
from dataclasses import dataclass, field, replace
from statistics import fmean

import psutil

from tldt.core import Cost
from tldt.sweep.cluster.placement import Cluster, Shape
from tldt.sweep.hardware import look
from tldt.sweep.options import Listener, Options
from tldt.sweep.runtime.session import ray_address
from tldt.sweep.search.backlog import Assignment
from tldt.sweep.search.distributions import extremes
from tldt.sweep.search.space import Space
from tldt.sweep.setup import Setup, missing_stages
from tldt.sweep.simulation import play
from tldt.sweep.study import Config, Processor, Value

# Measured on the demo: starting Ray and its workers, a worker that has imported torch, and a trial's rows.
_START_SECONDS = 20.0
_WORKER_MEMORY = 550e6
_RAY_MEMORY = 900e6
_DISK_PER_TRIAL = 40e3
_MOST_SAMPLES = 8
# What the driver and MLflow take, which counts only beside brief trials.
_SECONDS_PER_TRIAL = 0.15


@dataclass
class Work:
    """Stages with one label, or trials, that run on one kind of worker."""

    name: str
    shape: Shape
    workers: int
    count: int = 0
    costs: list[tuple[int, Cost]] = field(default_factory=list)
    """The costs that are known, each with how many pieces of the work have it."""

    @property
    def at_once(self) -> int:
        return min(self.workers, self.count)

    @property
    def seconds(self) -> float:
        """The time by the clock, if this work had its workers to itself."""
        return sum(count * _seconds(cost, self.shape) for count, cost in self.costs) / max(1, self.at_once)

    @property
    def memory(self) -> float:
        """The memory of one worker."""
        return _WORKER_MEMORY + max((cost.memory for _, cost in self.costs), default=0.0)


@dataclass(frozen=True)
class Forecast:
    """Stages run one kind after another, and then all kinds of trial side by side."""

    cluster: Cluster
    is_local: bool
    stages: list[Work]
    trials: list[Work]
    trial_stages: list[Work]
    """The trials' own stages, which are built beside the trials."""
    played: float | None
    """How long those and the trials take together."""

    @property
    def is_known(self) -> bool:
        return all(work.costs for work in self.trials)

    @property
    def seconds(self) -> float:
        trials = self.played or max((work.seconds for work in self.trials), default=0.0)
        return _START_SECONDS + sum(work.seconds for work in self.stages) + trials if self.trials else 0.0

    @property
    def works(self) -> list[Work]:
        return [*self.stages, *self.trial_stages, *self.trials]

    @property
    def gpu_busy(self) -> float:
        """The share of all the GPUs' time for which some work holds them."""
        held = sum(work.seconds * work.at_once * work.shape.gpus for work in self.works)
        return held and held / (self.seconds * self.cluster.capacity(Shape(0, 1)))

    @property
    def memory(self) -> float:
        """The memory of the driver, Ray and all workers together."""
        trials = sum(work.memory * work.at_once for work in self.trials)
        peak = max([trials, *(work.memory * work.at_once for work in self.works)])
        return psutil.Process().memory_info().rss + _RAY_MEMORY + peak

    @property
    def disk(self) -> float:
        """New files in the cache, the ledger, and the checkpoints of the running trials."""
        cache = sum(
            count * cost.disk for work in self.stages + self.trial_stages for count, cost in work.costs
        )
        saved = sum(w.at_once * max((cost.disk for _, cost in w.costs), default=0) for w in self.trials)
        return cache + saved + _DISK_PER_TRIAL * sum(work.count for work in self.trials)


def estimate(setup: Setup, options: Options, listener: Listener) -> Forecast:
    """Forecast the sweep for the cluster at its full size, whose cores are taken to be as fast as this
    machine's.
    """
    cluster, placement, study = look(options, listener), setup.placement(), setup.study

    def work_in(found: dict[tuple[str, Shape], Work], name: str, shape: Shape) -> Work:
        workers = placement.capacity(cluster, shape)
        return found.setdefault(
            (name, shape), Work(name, shape, min(workers, options.max_concurrent or workers))
        )

    stages: dict[tuple[str, Shape], Work] = {}
    for stage in missing_stages(study, setup.unfinished_samples()):
        if not stage.driver_only:
            work = work_in(stages, stage.label, placement.of_stage(cluster, stage))
            work.count += 1
            work.costs += [(1, stage.cost())] if stage.cost else []

    trials: dict[tuple[str, Shape], Work] = {}
    rng, folds = random.Random(0), setup.scoreboard.plan.folds
    for arm, space in setup.spaces.items():
        for point in space.branches():
            study.try_own_code(space.resolve(point))
        if not (pending := setup.scoreboard.counts([arm]).pending):
            continue
        configs = _some_configs(space, rng) + setup.samples[arm]
        kinds = sorted(set(map(study.needs_gpu, configs)))
        for place, kind in enumerate(kinds):
            chosen = [config for config in configs if study.needs_gpu(config) == kind]
            chosen = chosen[: max(2, _MOST_SAMPLES // len(setup.spaces))]
            measured = (study.trial_cost(config, folds[n % len(folds)]) for n, config in enumerate(chosen))
            work = work_in(trials, "Trials", placement.of_trial(cluster, Processor.of(needs_gpu=kind)))
            work.count += (count := len(range(place, pending, len(kinds))))
            work.costs += [(count, _mean(costs))] if (costs := list(filter(None, measured))) else []
    trial_stages: dict[tuple[str, Shape], Work] = {}
    played, shapes = None, {each: placement.of_trial(cluster, each) for each in placement.processors}
    workers = {shape: work_in({}, "", shape).workers for shape in shapes.values()}
    if setup.trial_stages() and all(workers.values()):

        def seconds_of(task: Assignment, shape: Shape) -> float:
            if task.builds:
                return _seconds(task.builds.cost(), shape) if task.builds.cost else 0.0
            work = trials["Trials", shape]
            return _SECONDS_PER_TRIAL + work.seconds * work.at_once / work.count

        played, built = play(setup, options.folder, shapes, workers, seconds_of)
        for stage in built:
            work = work_in(trial_stages, stage.label, shapes[Processor.of(needs_gpu=stage.gpu)])
            work.count += 1
            # One that is kept is in the folder too.
            work.costs += (
                [(1, replace(cost := stage.cost(), disk=cost.disk * (1 + bool(stage.kept_as))))]
                if stage.cost
                else []
            )
    if options.has_model and (fits := [each for each in (trial_stages or trials).values() if each.costs]):
        longest = max(fits, key=lambda work: work.seconds * work.at_once / work.count)
        final = work_in(stages, "Final fit", longest.shape)
        final.count, final.costs = 1, [(1, replace(_mean([cost for _, cost in longest.costs]), disk=0))]
    is_local = ray_address() == "local"
    return Forecast(
        cluster, is_local, [*stages.values()], [*trials.values()], [*trial_stages.values()], played
    )


def _seconds(cost: Cost, shape: Shape) -> float:
    """More threads help a large job, but less than in proportion."""
    return cost.gpu_seconds if shape.gpus else cost.seconds / math.sqrt(shape.cpus)


def _some_configs(space: Space, rng: random.Random) -> list[Config]:
    def pick(name: str) -> Value:
        return rng.choice(extremes(space.distributions[name]))

    backbones = rng.choices(space.backbones, k=30) if space.backbones else [{}] * 30
    points = [each | space.on(each).draw(pick) for each in backbones]
    return [space.resolve(point) for point in points if space.is_valid(point)]


def _mean(costs: list[Cost]) -> Cost:
    return Cost(**{name: fmean(vars(cost)[name] for cost in costs) for name in vars(costs[0])})
