"""The report of the study of pre-training."""

from statistics import fmean

from analysis.report.blocks import Column, Number, Section, Table
from analysis.report.sections import generic
from analysis.selection import Results
from tldt.heldout.ways import WAYS


def sections(results: Results) -> list[Section]:
    """Put the scores of each way after the main results."""
    first, *others = generic.sections(results)
    return [first, Section("Names and examples", _ways(results)), *others]


def _ways(results: Results) -> list[Table]:
    best = {arm: entry for arm in results.plan.arms if (entry := results.select(arm).recommended)}
    if not best:
        return []
    metrics = [f"validation_{way}_f1" for way in WAYS]
    rows: list[list[str | Number]] = [
        [arm, *(Number(fmean(trial.metrics[name] for trial in entry.trials)) for name in metrics)]
        for arm, entry in best.items()
    ]
    columns = list(map(Column, ["Arm", *WAYS.values()]))
    title = "Validation F1 of each arm's best configuration, in each way"
    return [Table(name="ways", title=title, columns=columns, rows=rows)]
