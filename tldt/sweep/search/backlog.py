"""Holds trials back until their own stage is built, and bundles brief ones. It runs nothing itself."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from tldt.core import Stage
from tldt.sweep.search.planner import Kinds, Planner
from tldt.sweep.search.records import TrialId
from tldt.sweep.study import Study

BUNDLE = 8
"""Trials that read a stage of their own are brief, so a worker is given this many at once."""


class Assignment(NamedTuple):
    """To run a trial, or to build the stage that it waits for."""

    trial: TrialId
    stage: Stage | None
    builds: bool = False


class Backlog:
    """Stands between the planner and the workers."""

    def __init__(
        self,
        planner: Planner,
        study: Study,
        *,
        has_stages: bool,
        is_built: Callable[[Stage], bool],
        give_up: Callable[[TrialId, Stage], object],
    ) -> None:
        """`give_up` is called with each trial whose stage could not be built."""
        self._planner, self._study, self._is_built, self._give_up = planner, study, is_built, give_up
        self._has_stages = has_stages
        self._ready: dict[bool, deque[Assignment]] = {False: deque(), True: deque()}
        self._builds: dict[bool, deque[Assignment]] = {False: deque(), True: deque()}
        self._waiting: dict[str, list[Assignment]] = {}
        self._failed: set[str] = set()

    def take(self, kinds: Kinds) -> list[Assignment]:
        """One worker's next tasks, all of one of these kinds. None means wait for a result, or the end."""
        while not any(self._ready[kind] or self._builds[kind] for kind in kinds) and self._fetch(kinds):
            pass
        # A GPU's work comes first, since nothing else can start the trials that wait for it.
        queues = (
            each for kind in sorted(kinds, reverse=True) for each in (self._ready[kind], self._builds[kind])
        )
        if (queue := next(filter(None, queues), None)) is None:
            return []
        tasks = [queue.popleft()]
        while tasks[0].stage and not tasks[0].builds and len(tasks) < BUNDLE:
            if queue and queue[0].stage:
                tasks.append(queue.popleft())
            elif queue or not self._fetch(kinds):
                break
        return tasks

    def kind(self, task: Assignment) -> bool:
        """Whether it needs a whole GPU."""
        return task.stage.gpu if task.builds and task.stage else self._planner.kind(task.trial)

    def give_back(self, task: Assignment) -> None:
        """Hand it out again, before any other."""
        (self._builds if task.builds else self._ready)[self.kind(task)].appendleft(task)

    def built(self, stage: Stage) -> None:
        """Release the trials that wait for it."""
        for task in self._waiting.pop(stage.name):
            self._ready[self.kind(task)].append(task)

    def failed(self, stage: Stage) -> None:
        """Give up the trials that wait for it, and any that would."""
        self._failed.add(stage.name)
        for task in self._waiting.pop(stage.name):
            self._give_up(task.trial, stage)

    def unbuilt(self) -> int:
        """How many stages are waited for."""
        return len(self._waiting)

    def _fetch(self, kinds: Kinds) -> bool:
        # A free GPU learns of its work only from the trials, on cores, that will need it.
        if (trial := self._planner.ask(kinds | {False} if self._has_stages else kinds)) is None:
            return False
        stage = self._study.trial_stage(self._planner.config(trial), trial.fold, trial.seed)
        if stage and stage.name in self._failed:
            self._give_up(trial, stage)
        elif stage and stage.name in self._waiting:
            self._waiting[stage.name].append(Assignment(trial, stage))
        elif stage and not self._is_built(stage):
            self._waiting[stage.name] = [Assignment(trial, stage)]
            self._builds[stage.gpu].append(Assignment(trial, stage, builds=True))
        else:
            self._ready[self._planner.kind(trial)].append(Assignment(trial, stage))
        return True
