"""The part of a sweep that needs Ray: first its stages, then its trials."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from tldt.core import stages
from tldt.sweep.options import Options
from tldt.sweep.runtime.bookkeeper import Bookkeeper
from tldt.sweep.runtime.building import Construction
from tldt.sweep.runtime.dispatch import Dispatch
from tldt.sweep.runtime.probe import require_workers
from tldt.sweep.runtime.resources import Resources
from tldt.sweep.runtime.session import Session
from tldt.sweep.runtime.tuning import run_trials
from tldt.sweep.runtime.worker import head_files, worker_setup
from tldt.sweep.search.spec import Sweep
from tldt.sweep.setup import Setup, missing_stages
from tldt.sweep.stopping import StopSignal
from tldt.sweep.study import Config, Study


def execute(
    setup: Setup, options: Options, session: Session, bookkeeper: Bookkeeper, stop: StopSignal
) -> None:
    """Run all that is left of the sweep."""
    study, samples, placement = setup.study, setup.unfinished_samples(), setup.placement()
    share = setup.sweep.gpus_per_trial
    needs_gpus = True in placement.kinds if share is None else share > 0
    flag = flag_without_gpus(setup.sweep, options) if needs_gpus else None
    resources = Resources(options, session, bookkeeper.listener, without_gpus=flag)
    if True in placement.kinds or any(stage.gpu for stage, _ in missing_stages(study, samples).values()):
        resources.find_gpus(stop, may_launch=needs_gpus)
    for kind in placement.kinds:
        resources.require(placement.of_trial(resources.cluster, kind))
    require_workers(stop)

    head = None if session.is_local else head_files()
    construction = Construction(placement, resources, bookkeeper, stop)
    # One machine without a GPU has only one answer, which each of its processes finds for itself.
    if not session.is_local or resources.cluster.has_gpus:
        on_worker = worker_setup(study, options, head)
        _settle_precision(study, samples, session, lambda stage: construction.ask_precision(on_worker, stage))
    for stage, _ in missing_stages(study, samples).values():
        if stage.driver_only:
            stop.check()
            stages.ensure(stage)
    names = stages.with_inputs(stage for config in samples for stage in study.stages(config))
    checksums = {name: found for name in names if (found := stages.checksum(name))}
    on_worker = worker_setup(study, options, head)
    construction.build(on_worker, missing_stages(study, samples), checksums)

    for stage in names.values():
        stages.keep(stage, options.folder)
    if setup.lag_is_open:
        workers = placement.workers(resources.cluster)
        bookkeeper.widen(min(workers, options.max_concurrent or workers))
    dispatch = Dispatch(setup, options.folder, bookkeeper, resources)
    run_trials(
        replace(on_worker, checksums=checksums), dispatch, bookkeeper, resources, stop, session.scratch
    )


def flag_without_gpus(sweep: Sweep, options: Options) -> str:
    """The flag with which this sweep needs no GPU."""
    if sweep.by_hardware and options.variant != sweep.by_hardware[0] and not sweep.gpus_per_trial:
        return f"--{sweep.by_hardware[0].replace('_', '-')}"
    return "--gpus-per-trial 0"


def _settle_precision(
    study: Study, samples: Sequence[Config], session: Session, ask: Callable[[stages.Stage], str]
) -> None:
    """All nodes must name a stage alike, so `auto` is decided once, by a worker that builds stages."""
    missing = {}
    for precision in ("bf16", "fp32"):
        study.auto_precision = precision
        names = {stage.name: stage for config in samples for stage in study.stages(config)}
        missing[precision] = (names, missing_stages(study, samples))
    (in_bf16, _), (in_fp32, _) = missing.values()
    # A cluster's head that has it all need not launch a GPU only to ask it.
    whole = [precision for precision, (_, lacking) in missing.items() if not (lacking or session.is_local)]
    if differing := [stage for name, stage in in_bf16.items() if name not in in_fp32]:
        study.auto_precision = whole[0] if whole else ask(differing[0])
