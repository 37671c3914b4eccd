"""Which work goes out to the workers, and what is done when it comes back. Tune only carries it."""

import time
from collections import Counter, deque
from pathlib import Path
from typing import Any

from tldt.core import Stage, stages
from tldt.sweep.cluster.placement import Shape
from tldt.sweep.options import SweepError
from tldt.sweep.runtime.bookkeeper import Bookkeeper
from tldt.sweep.runtime.losses import explain_loss
from tldt.sweep.runtime.resources import Resources
from tldt.sweep.runtime.worker import Built, Job, Order
from tldt.sweep.search.backlog import Assignment, Backlog
from tldt.sweep.search.records import Trial, TrialId
from tldt.sweep.setup import Setup


class Dispatch:
    """Keeps track of the tasks that are out."""

    def __init__(self, setup: Setup, folder: Path, bookkeeper: Bookkeeper, resources: Resources) -> None:
        self._placement, self._folder = setup.placement(), folder
        self._bookkeeper, self._resources = bookkeeper, resources
        self._backlog = Backlog(
            bookkeeper.planner,
            setup.study,
            has_stages=bool(setup.trial_stages()),
            is_built=self._is_built,
            give_up=self._give_up,
        )
        self._checksums: dict[str, str] = {}
        self._failures: dict[str, Built] = {}
        self._built = 0
        self.out: dict[str, tuple[deque[Assignment], Shape]] = {}

    def next_job(self, name: str) -> dict[str, Any] | None:
        """What one more worker should do, if there is any use in asking for one."""
        resources, placement = self._resources, self._placement
        shapes = {kind: placement.of_trial(resources.cluster, kind) for kind in placement.kinds}
        out = Counter(shape for _, shape in self.out.values())
        # Each kind of worker has its own queue, so that neither GPUs nor cores wait for the other.
        most = {s: min(resources.demand(s), placement.ceiling(resources.cluster, s)) for s in shapes.values()}
        kinds = frozenset(kind for kind, shape in shapes.items() if out[shape] < most[shape])
        if not kinds or len(self.out) == resources.most_at_once or not (tasks := self._backlog.take(kinds)):
            return None
        self.out[name] = deque(tasks), (shape := shapes[self._backlog.kind(tasks[0])])
        return {"job": Job(list(map(self._order, tasks)), placement.sweep.cpus_per_trial), **shape._asdict()}

    def ended(self, name: str, ending: Any) -> None:
        """The job's next task has ended. Text is Ray's account of why its worker was lost."""
        if isinstance(ending, SweepError):
            raise ending
        task = (tasks := self.out[name][0]).popleft()
        if isinstance(ending, str):
            while tasks:
                self._backlog.give_back(tasks.pop())
            reason, with_node = explain_loss(ending)
            what = "stage" if task.builds else "trial"
            if not (
                error := self._bookkeeper.lost(self._checkpoint(task), what, reason, with_node=with_node)
            ):
                self._backlog.give_back(task)
            elif task.builds:
                self._stage_ended(task, Built(error=error))
            else:
                self._bookkeeper.finished(Trial(id=task.trial, error=error, started=time.time()), None)
        elif task.builds:
            self._stage_ended(task, ending)
        else:
            self._bookkeeper.finished(*ending)
        if not tasks:
            del self.out[name]

    def _order(self, task: Assignment) -> Order:
        path, checksum = self._checkpoint(task), self._checksums.get(task.stage.name) if task.stage else None
        config = self._bookkeeper.planner.config(task.trial)
        return Order(task.trial, config, task.builds, checksum, (path, path.exists()))

    def _checkpoint(self, task: Assignment) -> Path:
        return self._bookkeeper.checkpoint_path(task.stage.name if task.builds and task.stage else task.trial)

    def _stage_ended(self, task: Assignment, built: Built) -> None:
        stage = task.stage
        assert stage is not None
        if built.error:
            self._failures[stage.name] = built
            self._backlog.failed(stage)
        else:
            if (content := built.content) is not None:
                stages.store(stage.name, lambda path: path.write_bytes(content))
            if not self._is_built(stage):
                raise SweepError(f"the cache file {stage.name} was removed while the sweep ran")
            self._backlog.built(stage)
        self._checkpoint(task).unlink(missing_ok=True)
        self._built += 1
        self._bookkeeper.listener.progress(stage.label, self._built, self._built + self._backlog.unbuilt())

    def _is_built(self, stage: Stage) -> bool:
        """Whether the head's cache has it. The folder's own copy takes the place of any other."""
        if stage.name not in self._checksums:
            stages.restore(stage, self._folder)
            if (checksum := stages.checksum(stage.name)) is None:
                return False
            stages.keep(stage, self._folder)
            self._checksums[stage.name] = checksum
        return True

    def _give_up(self, trial: TrialId, stage: Stage) -> None:
        built = self._failures[stage.name]
        record = Trial(id=trial, error=built.error, traceback=built.traceback, started=time.time())
        self._bookkeeper.finished(record, None, cause=stage.name)
