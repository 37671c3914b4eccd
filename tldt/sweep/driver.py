"""Runs, resumes or extends a sweep."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from tldt.errors import UserError
from tldt.sweep.books import Bookkeeper
from tldt.sweep.ledger import Ledger, LedgerError
from tldt.sweep.options import Listener, Options, SweepError
from tldt.sweep.planner import Planner
from tldt.sweep.runtime.session import ray_session
from tldt.sweep.setup import Setup, set_up
from tldt.sweep.spec import Sweep
from tldt.sweep.stopping import Stop, StopSignal
from tldt.sweep.tracking.background import tracking


@dataclass(frozen=True)
class Ending:
    status: int = 0
    """For the process to exit with."""
    reason: str | None = None
    """None if the sweep ran to its end."""


def run_sweep(sweep: Sweep, options: Options, listener: Listener) -> Ending:
    stop = StopSignal(options.time_budget)
    with ExitStack() as stack:
        # Lock before reading the folder, but make no new folder for a sweep that is then refused.
        existed = options.folder.exists()
        if existed:
            stack.enter_context(_only_driver(options.folder))
        setup = set_up(sweep, options, listener)
        if not existed:
            stack.enter_context(_only_driver(options.folder, must_be_new=True))
        standings = setup.standings
        ledger = stack.enter_context(Ledger.create(options.folder, standings.plan))
        ledger.set_plan(standings.plan, standings.proposals)
        counts = standings.counts(setup.spaces)
        listener.note(
            f"Sweep {sweep.name} in {options.folder}, code version {standings.plan.code_version}: "
            f"{counts.done} trials done, {counts.failed} failed, up to {counts.pending} to run."
        )
        if options.track:
            stack.enter_context(tracking(ledger, listener, stop))
        planner = Planner(setup.study, setup.spaces, standings, ledger.add_proposal)
        books = Bookkeeper(ledger, planner, list(setup.spaces), listener)
        try:
            if (first := planner.ask()) is not None:
                planner.give_back(first)
                _run_on_ray(sweep, options, setup, books, stop)
            books.close()
        except Stop as stopped:
            return Ending(stopped.status, str(stopped))
        except KeyboardInterrupt:
            stop.interrupted = True
            return Ending(130, "Interrupted")
        except (SweepError, LedgerError) as error:
            return Ending(1, f"error: {error}")
    return Ending()


def _run_on_ray(sweep: Sweep, options: Options, setup: Setup, books: Bookkeeper, stop: StopSignal) -> None:
    with ray_session() as session, stop.catching_signals():
        # These import Ray, which reads its settings on import, so the session has to come first.
        from tldt.sweep.runtime.building import provide_assets
        from tldt.sweep.runtime.probe import require_workers
        from tldt.sweep.runtime.resources import Resources
        from tldt.sweep.runtime.tuning import run_trials
        from tldt.sweep.runtime.worker import pack

        if session.launcher:
            books.listener.note(
                "That is the head's copy of the code, and every node will run it. If `tldt --version` on "
                "your machine gives another version, stop and run `ray rsync-up cluster.yaml`."
            )
        standings = setup.standings
        unfinished = [arm for arm in setup.samples if standings.counts([arm]).pending]
        samples = [config for arm in unfinished for config in setup.samples[arm]]
        resources = Resources(sweep, options, session, books.listener)
        for whole_gpu in set(map(setup.study.needs_whole_gpu, samples)):
            resources.require(resources.shape(whole_gpu=whole_gpu))
        require_workers(stop)
        kit = pack(setup.study, options.script, session)
        kit = provide_assets(setup.study, samples, kit, resources, stop, books.listener)
        run_trials(setup.study, kit, books, resources, stop, session.scratch)


@contextmanager
def _only_driver(folder: Path, *, must_be_new: bool = False) -> Iterator[None]:
    """Hold the folder's lock, which the system releases however this process ends."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except (FileExistsError, NotADirectoryError):
        raise UserError(f"{folder} is not a folder") from None
    lock = FileLock(folder / ".driver.lock")
    try:
        lock.acquire(timeout=0)
    except Timeout:
        raise UserError(f"another sweep is running in {folder}. Wait for it, or use another --out") from None
    try:
        if must_be_new and any(folder.glob("*.db")):
            raise UserError(f"another sweep has just run in {folder}. Run the same command again")
        yield
    finally:
        lock.release()
