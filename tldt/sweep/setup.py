"""Checks a sweep and works out its plan, before Ray starts and without writing to its folder."""

import re
import uuid
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from fnmatch import fnmatchcase

from tldt.core import Stage, UnavailableError, UserError, code_version, located, stages, unknown
from tldt.sweep.cluster.placement import Placement
from tldt.sweep.ledger.store import FILE_NAME, Ledger
from tldt.sweep.options import Listener, Options
from tldt.sweep.search.history import History, Proposals
from tldt.sweep.search.plan import DEFAULT_LAG, ArmPlan, Plan
from tldt.sweep.search.records import TrialId
from tldt.sweep.search.scoreboard import Scoreboard
from tldt.sweep.search.space import Space
from tldt.sweep.search.spec import Sweep
from tldt.sweep.search.tasks import split_by_task
from tldt.sweep.search.usage import Usage
from tldt.sweep.study import Config, Processor, Study
from tldt.sweep.tracking.location import server_from_environment


@dataclass(frozen=True, kw_only=True)
class Setup:
    """A sweep that has passed its checks."""

    sweep: Sweep
    study: Study
    """Prepared for every configuration that can be proposed."""
    scoreboard: Scoreboard
    """The new plan, with whatever in the folder still applies to it."""
    history: History
    spaces: dict[str, Space]
    """The arms to run now."""
    samples: dict[str, list[Config]]
    """Each of those arms' configurations, one for each combination of data parameters."""
    lag_is_open: bool
    """Whether the lag may still be fitted to the cluster: none was given, and no result rests on one."""
    may_add_seeds: bool = False
    samples_to_fit: list[Config] = field(default_factory=list)
    """The winner's configuration, if nothing but its final fit is left."""

    def unfinished_samples(self) -> list[Config]:
        """The `samples` of the arms that have trials left, or may get more."""
        arms = (arm for arm in self.samples if self.may_add_seeds or self.scoreboard.counts([arm]).pending)
        return [each for arm in arms for each in self.samples[arm]] or self.samples_to_fit

    def placement(self) -> Placement:
        """Return the placement of the trials that are left."""
        samples = self.unfinished_samples()
        needs = [*map(self.study.needs_gpu, samples), *(stage.gpu for stage in self.trial_stages())]
        processors = frozenset(Processor.of(needs_gpu=each) for each in needs)
        if Processor.GPU not in processors:
            return Placement(self.sweep, processors)
        return Placement(self.sweep, processors, max(map(self.study.gpu_memory, samples)))

    def trial_stages(self) -> list[Stage]:
        """Return a stage for each of the `unfinished_samples` whose trials have their own."""
        fold = self.scoreboard.plan.folds[0]
        return [
            stage for each in self.unfinished_samples() if (stage := self.study.trial_stage(each, fold, 0))
        ]


def missing_stages(study: Study, samples: Sequence[Config]) -> list[Stage]:
    """List the shared stages that this machine's cache lacks, each after its inputs."""
    return stages.missing(stage for config in samples for stage in study.stages(config))


def set_up(sweep: Sweep, options: Options, listener: Listener) -> Setup:
    """Check and plan a sweep. Raises `UserError` for whatever would stop the sweep later."""
    server = server_from_environment(is_used=options.track)
    data_dir = options.data_dir.resolve() if options.data_dir else None
    study = sweep.study(benchmark=sweep.benchmark, data_dir=data_dir)
    study.folder = options.folder.resolve()
    study.sweep_id, stored, earlier, scores = _read_folder(options)
    study.script_folder = sweep.folder
    if stored and stored.kind == study.kind:
        study.keep_defaults(stored.defaults)
    arms = split_by_task(sweep.layered_arms(options.overrides), roles := study.roles())
    chosen = _choose_arms(list(arms), options.arms)
    # An arm that ran earlier is prepared even if it is not chosen, to learn whether its results still apply.
    wanted = {*chosen, *(search.arm for search in earlier)}
    look = {name: value for name, value in sweep.first_look.items() if name not in options.overrides}
    spaces = {name: Space(study, arm, look, is_used=name in wanted) for name, arm in arms.items()}
    # Every setting is checked before any data is loaded, so that a typing mistake is refused at once.
    for name, space in spaces.items():
        with _naming_arm(sweep, name):
            space.check()
            if sweep.search == "grid" and (ranges := space.ranges()):
                raise UserError(f"a grid search needs a Choice or a fixed value for {', '.join(ranges)}")
    budgets = {}
    for name, space in spaces.items():
        with _naming_arm(sweep, name):
            budgets[name] = space.size(sweep.configs)

    notes: list[str] = []
    samples: dict[str, list[Config]] = {}
    unavailable: dict[str, str] = {}
    for name in filter(wanted.__contains__, arms):
        try:
            samples[name] = spaces[name].samples()
            for note in (note for config in samples[name] for note in study.prepare(config)):
                if note not in notes:
                    notes.append(note)
                    listener.note(note)
        except UnavailableError as error:
            unavailable[name] = str(error)
    if all(name in unavailable for name in chosen):
        raise UnavailableError("\n".join(dict.fromkeys(unavailable[name] for name in chosen)))
    for reason in dict.fromkeys(unavailable.values()):
        names = ", ".join(name for name in unavailable if unavailable[name] == reason)
        listener.note(f"Leaving out {names}: {reason}")

    plan = Plan(
        name=sweep.name,
        kind=study.kind,
        method_version=study.method_version,
        benchmark=located(sweep.benchmark),
        data_dir=str(data_dir) if data_dir else None,
        folds=list(study.folds()),
        seeds=sweep.seeds,
        tuning_seeds=min(sweep.tuning_seeds or sweep.seeds, sweep.seeds),
        search=sweep.search,
        per_fold=sweep.per_fold or _must_search_by_fold(study, stored, listener),
        sampler_seed=sweep.sampler_seed,
        lag=sweep.lag or (stored.lag if stored else DEFAULT_LAG),
        defaults=dict(study.kept_defaults),
        prune=sweep.prune,
        plateau=sweep.plateau,
        margin=options.margin,
        more_seeds=stored.more_seeds if stored else {},
        looks=_looks(sweep.seeds, stored, options),
        variant=options.variant,
        arms={
            name: ArmPlan(
                fixed=dict(arm.fixed),
                space=dict(arm.space),
                start=[dict(point) for point in arm.start],
                configs=budgets[name],
                unavailable=unavailable.get(name),
                backbones=spaces[name].backbones,
                first_look=spaces[name].first_look,
            )
            for name, arm in arms.items()
        },
        code_version=code_version(),
        tracking_server=server,
        description=study.describe(),
        notes=notes,
        roles=roles,
        script_folder=str(sweep.folder) if sweep.folder else None,
        usage=stored.usage if stored else Usage(),
    )
    if plan.prune and plan.tuning_seeds == 1 and (plan.per_fold or len(plan.folds) == 1):
        listener.note("Nothing can be pruned: each configuration has only one trial in its search.")
    searched = {name for space in spaces.values() for point in space.branches() for name in point}
    searched |= {name for arm in arms.values() for name in arm.fixed}
    if idle := [name for name in sweep.space if name not in searched]:
        listener.note(f"Not searching {', '.join(idle)}, which would have no effect with the other settings.")
    history = History(study, earlier)
    kept = history.still_applicable(plan, spaces, listener.note)
    running = [name for name in chosen if name not in unavailable]
    return Setup(
        sweep=sweep,
        study=study,
        scoreboard=Scoreboard(plan, kept, scores),
        history=history,
        spaces={name: spaces[name] for name in running},
        samples={name: samples[name] for name in running},
        lag_is_open=sweep.lag is None and not scores,
        may_add_seeds=options.until_decided is not None,
    )


def _must_search_by_fold(study: Study, stored: Plan | None, listener: Listener) -> bool:
    if not study.validates_on_test_data():
        return False
    reason = "One fold validates on episodes that another tests"
    # A grid or a random search reads no score, so its folds would each get the same proposals anyway.
    if stored and not stored.per_fold and (stored.search == "tpe" or stored.prune):
        listener.note(
            f"Warning: this folder began with one search for all folds, and keeps it. {reason}, so that "
            "search has seen test episodes. For a score to publish, add --per-fold."
        )
    return not stored or stored.per_fold


def _looks(seeds: int, stored: Plan | None, options: Options) -> list[int]:
    """The seeds double up to the cap. Looks that a folder has planned once count for good."""
    looks = set(stored.looks if stored else ())
    if options.until_decided:
        if options.max_seeds <= seeds:
            raise UserError(f"--max-seeds must be above the sweep's {seeds} seeds, not {options.max_seeds}")
        cap = options.max_seeds
        looks |= {min(seeds * 2**step, cap) for step in range(cap.bit_length() + 1)}
    return sorted(looks and looks | {seeds})


def _choose_arms(names: list[str], patterns: Sequence[str]) -> list[str]:
    def fits(name: str, pattern: str) -> bool:
        whole = re.sub(r"(/\w+=[^/]*)+$", "", name)  # An arm's name also stands for each of its tasks.
        return pattern in (name, whole) or fnmatchcase(name, pattern)

    matches = {each: {name for name in names if fits(name, each)} for each in patterns}
    for pattern in (each for each in patterns if not matches[each]):
        raise unknown("arm", pattern, names)
    return [name for name in names if not patterns or any(name in found for found in matches.values())]


@contextmanager
def _naming_arm(sweep: Sweep, arm: str) -> Iterator[None]:
    try:
        yield
    except UserError as error:
        raise UserError(f"arm {arm!r}: {error}" if sweep.arms else str(error)) from error


def _read_folder(options: Options) -> tuple[str, Plan | None, Proposals, dict[TrialId, float | None]]:
    """Return the sweep's id, and its stored plan, proposals and scores."""
    if not (options.folder / FILE_NAME).exists():
        return uuid.uuid4().hex, None, {}, {}
    with Ledger(options.folder) as ledger:
        trials = [trial for trial in ledger.trials().values() if not (trial.error and options.retry_failed)]
        return (
            ledger.id,
            ledger.plan(),
            ledger.proposals(earlier_plans=True),
            {trial.id: trial.score for trial in trials},
        )
