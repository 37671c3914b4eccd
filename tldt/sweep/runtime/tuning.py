"""Runs the planner's trials as Ray Tune trials, on workers that are reused."""

from pathlib import Path
from typing import Any

from ray import tune
from ray.tune.experiment import Trial as TuneTrial
from ray.tune.schedulers import FIFOScheduler
from ray.tune.search import Searcher, SearchGenerator

from tldt.sweep.books import Bookkeeper
from tldt.sweep.options import SweepError
from tldt.sweep.records import TrialId
from tldt.sweep.runtime.losses import explain_loss
from tldt.sweep.runtime.resources import Resources, Shape
from tldt.sweep.runtime.trainable import SweepTrial
from tldt.sweep.runtime.worker import Kit
from tldt.sweep.stopping import StopSignal
from tldt.sweep.study import Study


class _Leave(BaseException):
    """Leaves Tune's loop at once, with the error that is to be raised as its cause, if there is one.

    Tune would otherwise write a snapshot that nothing reads, or wait for running trials to end.
    The workers end when the driver disconnects.
    """


class _Dispatcher(Searcher):
    """Gives Tune the planner's trials, and keeps track of those that are out."""

    def __init__(self, study: Study, books: Bookkeeper, resources: Resources) -> None:
        super().__init__()
        self._study = study
        self._planner = books.planner
        self._resources = resources
        self.out: dict[str, tuple[TrialId, Shape]] = {}

    def suggest(self, trial_id: str) -> dict[str, Any] | None:
        if len(self.out) >= self._resources.demand() or (trial := self._planner.ask()) is None:
            if not self.out:
                raise _Leave
            return None
        config = self._planner.config(trial)
        shape = self._resources.shape(whole_gpu=self._study.needs_whole_gpu(config))
        self.out[trial_id] = (trial, shape)
        return {"parameters": config, **trial._asdict(), **shape._asdict()}

    def on_trial_complete(self, trial_id: str, result: Any = None, error: bool = False) -> None:
        """Results arrive through `_Results`, which is also given the errors."""


class _Unsaved(SearchGenerator):
    def save_to_dir(self, *_: Any, **__: Any) -> None:
        """The ledger holds the search's state."""


class _Results(tune.Callback):
    def __init__(self, dispatcher: _Dispatcher, books: Bookkeeper, resources: Resources, stop: StopSignal):
        self._out = dispatcher.out
        self._books = books
        self._resources = resources
        self._stop = stop
        self._ended: list[tuple[TrialId, Any]] = []

    def on_trial_result(self, iteration: int, trials: Any, trial: TuneTrial, result: Any, **_: Any) -> None:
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
            self._books.report()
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
            self._books.lost(trial, reason, with_node=with_node)
        else:
            self._books.finished(*ending)


class _SparingScheduler(FIFOScheduler):
    """Gives a free worker the oldest trial that has no worker of its own starting up.

    Tune's own choice is the oldest of all, and it kills the worker that was starting for it. With
    short trials, a new node then never gets a worker up. Tune offers no public way to tell which
    are starting; a test with a late node guards the attributes that are read here.
    """

    def __init__(self) -> None:
        super().__init__()
        self._pending: list[TuneTrial] = []

    def on_trial_add(self, tune_controller: Any, trial: TuneTrial) -> None:
        self._pending.append(trial)

    def choose_trial_to_run(self, tune_controller: Any) -> TuneTrial | None:
        controller = tune_controller._tune_controller
        self._pending = [trial for trial in self._pending if trial.status == TuneTrial.PENDING]
        for trial in self._pending:
            actor = controller._trial_to_actor.get(trial)
            is_starting = actor is not None and controller._actor_manager.is_actor_started(actor)
            if not is_starting and controller._actor_cache.has_cached_object(trial.placement_group_factory):
                return trial
        return None


def run_trials(
    study: Study, kit: Kit, books: Bookkeeper, resources: Resources, stop: StopSignal, scratch: Path
) -> None:
    dispatcher = _Dispatcher(study, books, resources)
    try:
        tune.run(
            tune.with_parameters(SweepTrial, kit=kit),
            name="trials",
            search_alg=_Unsaved(dispatcher),
            scheduler=_SparingScheduler(),
            callbacks=[_Results(dispatcher, books, resources, stop)],
            num_samples=-1,
            reuse_actors=True,
            storage_path=str(scratch / "tune"),
            trial_dirname_creator=lambda trial: trial.trial_id,
            verbose=0,
        )
    except _Leave as leave:
        if leave.__cause__ is not None:
            raise leave.__cause__ from None
