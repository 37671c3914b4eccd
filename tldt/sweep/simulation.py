"""Plays a sweep through on a clock, with its own planner and placement, to see what waits for what."""

import heapq
import random
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import NamedTuple

from tldt.core import Stage, stages
from tldt.sweep.cluster.placement import Shape
from tldt.sweep.search.backlog import Assignment, Backlog
from tldt.sweep.search.planner import Planner
from tldt.sweep.search.scoreboard import Scoreboard
from tldt.sweep.setup import Setup


class Playthrough(NamedTuple):
    """From the first task to the last."""

    seconds: float
    built: list[Stage]


def play(
    setup: Setup,
    folder: Path,
    shapes: Mapping[bool, Shape],
    workers: Mapping[Shape, int],
    seconds_of: Callable[[Assignment, Shape], float],
) -> Playthrough:
    """Scores are random, and nothing is pruned. `shapes` has the kind of worker for each kind of task."""
    real, rng, order = setup.scoreboard, random.Random(0), count()
    lag = real.plan.lag_for(sum(workers.values()), setup.spaces) if setup.lag_is_open else real.plan.lag
    scoreboard = Scoreboard(replace(real.plan, prune=False, lag=lag), real.proposals, real.scores)
    planner, built = Planner(setup.study, setup.spaces, scoreboard, history=setup.history), dict[str, Stage]()

    def is_built(stage: Stage) -> bool:
        return stage.name in built or stages.is_intact(stage.name) or bool(stages.kept_file(stage, folder))

    backlog = Backlog(planner, setup.study, has_stages=True, is_built=is_built, give_up=lambda *_: None)
    now, busy, running = 0.0, Counter[Shape](), list[tuple[float, int, list[Assignment], Shape]]()
    while True:
        while tasks := backlog.take(
            frozenset(k for k, shape in shapes.items() if busy[shape] < workers[shape])
        ):
            busy[shape := shapes[backlog.kind(tasks[0])]] += 1
            heapq.heappush(
                running, (now + sum(seconds_of(task, shape) for task in tasks), next(order), tasks, shape)
            )
        if not running:
            return Playthrough(now, list(built.values()))
        now, _, tasks, shape = heapq.heappop(running)
        busy[shape] -= 1
        for task in tasks:
            if task.builds and task.stage:
                built[task.stage.name] = task.stage
                backlog.built(task.stage)
            else:
                planner.tell(task.trial, 100 * rng.random())
