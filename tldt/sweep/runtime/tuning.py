"""Runs the planner's trials as Ray Tune trials, on workers that are reused."""

from collections import Counter
from pathlib import Path
from typing import Any

from ray import tune
from ray.tune.experiment import Trial as TuneTrial
from ray.tune.schedulers import FIFOScheduler
from ray.tune.search import Searcher, SearchGenerator

from tldt.sweep.cluster.placement import Placement, Shape
from tldt.sweep.options import SweepError
from tldt.sweep.runtime.bookkeeper import Bookkeeper
from tldt.sweep.runtime.losses import explain_loss, surviving_memory_kills
from tldt.sweep.runtime.resources import Resources
from tldt.sweep.runtime.trainable import SweepTrial
from tldt.sweep.runtime.worker import WorkerSetup
from tldt.sweep.search.records import TrialId
from tldt.sweep.stopping import StopSignal


class _Leave(BaseException):
    """Leaves Tune's loop at once, with the error that is to be raised as its cause, if there is one.

    Tune would otherwise write a snapshot that nothing reads, or wait for running trials to end.
    The workers end when the driver disconnects.
    """


class _Dispatcher(Searcher):
    """Gives Tune the planner's trials, and keeps track of those that are out."""

    def __init__(self, placement: Placement, bookkeeper: Bookkeeper, resources: Resources) -> None:
        super().__init__()
        self._placement = placement
        self._bookkeeper = bookkeeper
        self._resources = resources
        self.out: dict[str, tuple[TrialId, Shape]] = {}

    def suggest(self, trial_id: str) -> dict[str, Any] | None:
        planner, resources = self._bookkeeper.planner, self._resources
        shapes = {kind: self._placement.of_trial(resources.cluster, kind) for kind in self._placement.kinds}
        out = Counter(shape for _, shape in self.out.values())
        # Each kind of worker has its own queue, so that neither GPUs nor cores wait for the other.
        kinds = frozenset(kind for kind, shape in shapes.items() if out[shape] < self._most(shape))
        if not kinds or len(self.out) == resources.most_at_once or (trial := planner.ask(kinds)) is None:
            if not self.out:
                raise _Leave
            return None
        shape = shapes[planner.kind(trial)]
        self.out[trial_id] = (trial, shape)
        path = self._bookkeeper.checkpoint_path(trial)
        job = {"checkpoint": (path, path.exists()), "threads": self._placement.sweep.cpus_per_trial}
        return {"parameters": planner.config(trial), **job, **trial._asdict(), **shape._asdict()}

    def _most(self, shape: Shape) -> float:
        return min(self._resources.demand(shape), self._placement.ceiling(self._resources.cluster, shape))

    def on_trial_complete(self, trial_id: str, result: Any = None, error: bool = False) -> None:
        """Results arrive through `_Results`, which is also given the errors."""


class _Unsaved(SearchGenerator):
    def save_to_dir(self, *_: Any, **__: Any) -> None:
        """The ledger holds the search's state."""


class _Results(tune.Callback):
    """Hands each ended trial to the bookkeeper."""

    def __init__(
        self, dispatcher: _Dispatcher, bookkeeper: Bookkeeper, resources: Resources, stop: StopSignal
    ):
        self._out = dispatcher.out
        self._bookkeeper = bookkeeper
        self._resources = resources
        self._stop = stop
        self._ended: list[tuple[TrialId, Any]] = []

    def on_trial_result(self, iteration: int, trials: Any, trial: TuneTrial, result: Any, **_: Any) -> None:
        self._bookkeeper.say_once(*result.get("notes", ()))
        if "ending" in result:
            # Taken out of the result, or Tune would keep every outcome in memory.
            self._ended.append((self._out.pop(trial.trial_id)[0], result.pop("ending")))

    def on_trial_error(self, iteration: int, trials: Any, trial: TuneTrial, **_: Any) -> None:
        if trial.trial_id in self._out:
            error = Path(trial.error_file).read_text(errors="replace") if trial.error_file else ""
            self._ended.append((self._out.pop(trial.trial_id)[0], error))

    def on_step_end(self, iteration: int, trials: Any, **_: Any) -> None:
        # Here, not in the two methods above, where Tune would wrap what this raises.
        try:
            while self._ended:
                self._settle(*self._ended.pop(0))
            self._bookkeeper.report()
            self._stop.check()
            for shape in {shape for _, shape in self._out.values()}:
                self._resources.require(shape)
        except Exception as error:
            raise _Leave from error

    def _settle(self, trial: TrialId, ending: Any) -> None:
        if isinstance(ending, SweepError):
            raise ending
        if isinstance(ending, str):
            reason, with_node = explain_loss(ending)
            self._bookkeeper.lost(trial, reason, with_node=with_node)
        else:
            self._bookkeeper.finished(*ending)


class _SparingScheduler(FIFOScheduler):
    """Gives a free worker the oldest trial that has no worker of its own starting up.

    Tune's own choice is the oldest of all, and it kills the worker that was starting for it. With
    short trials, a new node then never gets a worker up. Tune starts workers for the oldest trials
    first, so as many trials are passed over as there are places without a running one.
    """

    def __init__(self, resources: Resources) -> None:
        super().__init__()
        self._resources = resources
        self._live: dict[Shape, list[TuneTrial]] = {}
        self._freed: list[Shape] = []

    def on_trial_add(self, tune_controller: Any, trial: TuneTrial) -> None:
        self._live.setdefault(_shape_of(trial), []).append(trial)

    def on_trial_complete(self, tune_controller: Any, trial: TuneTrial, result: Any) -> None:
        self._freed.append(_shape_of(trial))

    def choose_trial_to_run(self, tune_controller: Any) -> TuneTrial | None:
        if not self._freed:
            return None
        shape = self._freed.pop()
        live = self._live[shape] = [trial for trial in self._live[shape] if not trial.is_finished()]
        pending = [trial for trial in live if trial.status == TuneTrial.PENDING]
        starting = max(0, self._resources.slots(shape) - (len(live) - len(pending)) - 1)
        return pending[min(starting, len(pending) - 1)] if pending else None


def _shape_of(trial: TuneTrial) -> Shape:
    return Shape(trial.config["cpus"], trial.config["gpus"])


def run_trials(
    on_worker: WorkerSetup,
    placement: Placement,
    bookkeeper: Bookkeeper,
    resources: Resources,
    stop: StopSignal,
    scratch: Path,
) -> None:
    """Returns when the planner has no more trials."""
    dispatcher = _Dispatcher(placement, bookkeeper, resources)
    try:
        with surviving_memory_kills():
            tune.run(
                tune.with_parameters(SweepTrial, on_worker=on_worker),
                name="trials",
                search_alg=_Unsaved(dispatcher),
                scheduler=_SparingScheduler(resources),
                callbacks=[_Results(dispatcher, bookkeeper, resources, stop)],
                num_samples=-1,
                reuse_actors=True,
                storage_path=str(scratch / "tune"),
                trial_dirname_creator=lambda trial: trial.trial_id,
                verbose=0,
            )
    except _Leave as leave:
        if leave.__cause__ is not None:
            raise leave.__cause__ from None
