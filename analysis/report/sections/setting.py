"""What ran, on what, and what did not."""

from collections import Counter
from collections.abc import Iterable, Sequence

from analysis.report.blocks import Block, Column, Section, Table
from analysis.selection import Results


def section(results: Results, facts: Sequence[tuple[str, str]] = ()) -> Section:
    """`facts` are the study's own, as (name, text)."""
    plan = results.plan
    budgets = sorted({arm.configs for arm in plan.arms.values() if not arm.unavailable}) or [0]
    budget = f"{budgets[-1]} configurations"
    if len(plan.arms) > 1:
        budget += f" for each of {len(plan.arms)} arms"
    if len(budgets) > 1:
        budget += f" (as few as {budgets[0]} where an arm's space or budget is smaller)"
    scope = (
        "one independent search per fold, so no search sees its own fold's test domain"
        if plan.per_fold
        else "shared by the folds, so a fold's test domain can steer it when it validates another fold"
    )
    trials = results.trials.values()
    rows = [
        ("Benchmark", f"{plan.benchmark}; folds: {', '.join(plan.folds)}"),
        *facts,
        ("Search", f"{plan.search}, on validation F1; {scope}"),
        ("Tuning budget", budget),
        ("Seeds", f"{plan.tuning_seeds} for each configuration, {plan.seeds} in all for each fold's choice"),
        ("Devices", listed(trial.device for trial in trials)),
        ("Code version", listed(trial.code_version for trial in trials)),
    ]
    blocks: list[Block] = [
        Table(
            name="setting",
            title="The setting that ran",
            columns=[Column("Item"), Column("Value", wrap=True)],
            rows=[row for row in rows if row[1]],
        )
    ]
    failures = Counter(trial.error for trial in trials if trial.error)
    problems = [(f"Failed trials: {count}", reason) for reason, count in failures.most_common()]
    problems += [
        (f"Unavailable: {name}", arm.unavailable) for name, arm in plan.arms.items() if arm.unavailable
    ]
    if problems:
        columns = [Column("What"), Column("Why", wrap=True)]
        blocks.append(Table(name="problems", title="What did not run", columns=columns, rows=problems))
    if plan.notes:
        notes = [[note] for note in plan.notes]
        columns = [Column("Note", wrap=True)]
        blocks.append(
            Table(name="notes", title="Notes on the data", columns=columns, rows=notes, folded=len(notes) > 3)
        )
    return Section("Setting", blocks)


def values_of(results: Results, parameter: str) -> str:
    """The values that the sweep's configurations give a parameter."""
    configs = (config for arm in results.plan.arms for config in results.configs(arm))
    return listed(config[parameter] for config in configs if parameter in config)


def listed(values: Iterable[object]) -> str:
    """The distinct values, as in `1 or 5`."""
    return " or ".join(dict.fromkeys(str(value) for value in values if value != ""))
