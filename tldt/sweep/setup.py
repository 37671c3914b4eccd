"""Checks a sweep and works out its plan, before Ray starts and without writing to its folder."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from pathlib import Path

from tldt.core import stages
from tldt.core.errors import UnavailableError, UserError, unknown
from tldt.core.sources import located
from tldt.core.stages import Stage
from tldt.core.version import code_version
from tldt.sweep.cluster.placement import Placement
from tldt.sweep.ledger import store as ledger
from tldt.sweep.options import Listener, Options
from tldt.sweep.search.plan import DEFAULT_LAG, ArmPlan, Plan, Search
from tldt.sweep.search.records import Configuration, Proposal, TrialId
from tldt.sweep.search.scoreboard import Scoreboard
from tldt.sweep.search.space import Space
from tldt.sweep.spec import Sweep
from tldt.sweep.study import Config, Study
from tldt.sweep.tracking.location import server_from_environment

History = Mapping[Search, Sequence[Proposal]]


@dataclass(frozen=True, kw_only=True)
class Setup:
    """A sweep that has passed its checks."""

    sweep: Sweep
    study: Study
    """Prepared for every configuration that can be proposed."""
    scoreboard: Scoreboard
    """The new plan, with whatever in the folder still applies to it."""
    spaces: dict[str, Space]
    """The arms to run now."""
    samples: dict[str, list[Config]]
    """For each of those arms, a configuration for each combination of data parameters."""
    lag_is_open: bool
    """Whether the lag may still be fitted to the cluster: none was given, and no result rests on one."""

    def unfinished_samples(self) -> list[Config]:
        """The `samples` of the arms that have trials left."""
        return [
            each for arm, row in self.samples.items() if self.scoreboard.counts([arm]).pending for each in row
        ]

    def placement(self) -> Placement:
        """For the trials that are left."""
        return Placement(self.sweep, frozenset(map(self.study.needs_whole_gpu, self.unfinished_samples())))


def missing_stages(study: Study, samples: Sequence[Config]) -> dict[str, tuple[Stage, Config]]:
    """What this machine's cache lacks, each after its inputs, with a configuration that needs it."""
    missing: dict[str, tuple[Stage, Config]] = {}

    def visit(stage: Stage, config: Config) -> None:
        if stage.name not in missing and not stages.is_intact(stage.name):
            for needed in stage.inputs:
                visit(needed, config)
            missing[stage.name] = (stage, config)

    for config in samples:
        for stage in study.stages(config):
            visit(stage, config)
    return missing


def set_up(sweep: Sweep, options: Options, listener: Listener) -> Setup:
    """Raises `UserError` for whatever would stop the sweep later."""
    data_dir = options.data_dir.expanduser().resolve() if options.data_dir else None
    study = sweep.study(benchmark=sweep.benchmark, data_dir=data_dir)
    sweep = _as_started(sweep, options.folder)
    arms = sweep.layered_arms(options.overrides)
    chosen = _choose_arms(list(arms), options.arms)
    spaces = {name: Space(study, arm) for name, arm in arms.items()}
    # Every setting is checked before any data is loaded, so that a typing mistake is refused at once.
    checked = {name: _check(sweep, name, space) for name, space in spaces.items()}
    history, scores, stored_lag = _read_folder(options)

    # An arm that ran earlier is prepared even if it is not chosen, to learn whether its results still apply.
    wanted = {*chosen, *(search.arm for search in history)}
    notes: list[str] = []
    unavailable: dict[str, str] = {}
    for name in filter(wanted.__contains__, arms):
        try:
            for config in checked[name][0]:
                for note in study.prepare(config):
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
        per_fold=sweep.per_fold,
        sampler_seed=sweep.sampler_seed,
        lag=sweep.lag or stored_lag or DEFAULT_LAG,
        prune=sweep.prune,
        arms={
            name: ArmPlan(
                fixed=dict(arm.fixed),
                space=dict(arm.space),
                start=[dict(point) for point in arm.start],
                configs=checked[name][1],
                unavailable=unavailable.get(name),
            )
            for name, arm in arms.items()
        },
        code_version=code_version(),
        tracking_server=server_from_environment(),
        description=study.describe(),
        notes=notes,
    )
    if plan.prune and plan.tuning_seeds == 1 and (plan.per_fold or len(plan.folds) == 1):
        listener.note("Nothing can be pruned: each configuration has only one trial in its search.")
    kept = _still_applicable(history, plan, study, spaces, listener)
    running = [name for name in chosen if name not in unavailable]
    return Setup(
        sweep=sweep,
        study=study,
        scoreboard=Scoreboard(plan, kept, scores),
        spaces={name: spaces[name] for name in running},
        samples={name: checked[name][0] for name in running},
        lag_is_open=sweep.lag is None and not scores,
    )


def _as_started(sweep: Sweep, folder: Path) -> Sweep:
    """Without the settings of `fixed_if_new` that would put the folder's trials out of its plan."""
    if not (sweep.fixed_if_new and (folder / ledger.FILE_NAME).exists()):
        return sweep
    with ledger.Ledger(folder) as stored:
        used = {name for arm in stored.plan().arms.values() for name in arm.fixed}
    return replace(sweep, fixed_if_new={k: v for k, v in sweep.fixed_if_new.items() if k in used})


def _choose_arms(names: list[str], patterns: Sequence[str]) -> list[str]:
    def matches(name: str, pattern: str) -> bool:
        return name == pattern or fnmatchcase(name, pattern)

    for pattern in patterns:
        if not any(matches(name, pattern) for name in names):
            raise unknown("arm", pattern, names)
    return [name for name in names if not patterns or any(matches(name, each) for each in patterns)]


def _check(sweep: Sweep, arm: str, space: Space) -> tuple[list[Config], int]:
    """The arm's sample configurations and its budget."""
    try:
        samples = space.check()
        if sweep.search == "grid" and (ranges := space.ranges()):
            raise UserError(f"a grid search needs a Choice or a fixed value for {', '.join(ranges)}")
        return samples, space.size(sweep.configs)
    except UserError as error:
        if not sweep.arms:
            raise
        raise UserError(f"arm {arm!r}: {error}") from error


def _read_folder(options: Options) -> tuple[History, dict[TrialId, float | None], int | None]:
    if not (options.folder / ledger.FILE_NAME).exists():
        return {}, {}, None
    with ledger.Ledger(options.folder) as stored:
        trials = [trial for trial in stored.trials().values() if not (trial.error and options.retry_failed)]
        scores = {trial.id: trial.score for trial in trials}
        return stored.proposals(earlier_plans=True), scores, stored.plan().lag


def _still_applicable(
    history: History, plan: Plan, study: Study, spaces: Mapping[str, Space], listener: Listener
) -> History:
    """The earlier proposals that lie in today's space, on today's data and method, up to the budget."""
    kept: dict[Search, list[Proposal]] = {}
    left_out: dict[str, str] = {}
    for search, proposals in history.items():
        is_planned = search.arm in plan.arms and search in plan.searches(search.arm)
        for proposal in proposals:
            old = proposal.configuration
            point = spaces[search.arm].locate(old.config, proposal.point) if is_planned else None
            if point is None:
                left_out[old.key] = "are outside the search space"
                continue
            study.prepare(old.config)
            if Configuration.of(study, old.config).key != old.key:
                left_out[old.key] = "had other data or another method version"
            elif len(kept.setdefault(search, [])) >= plan.arms[search.arm].configs:
                left_out[old.key] = "are beyond --configs"
            else:
                kept[search].append(Proposal(old, point))
    in_plan = {proposal.configuration.key for proposals in kept.values() for proposal in proposals}
    reasons = [reason for key, reason in left_out.items() if key not in in_plan]
    for reason in dict.fromkeys(reasons):
        count = reasons.count(reason)
        listener.note(f"{count} earlier configurations {reason}. They stay in the ledger, and do not count.")
    return kept
