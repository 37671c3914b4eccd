"""Test F1 by entity type."""

from analysis.report import charts
from analysis.report.blocks import Column, Number, Section, Table, over_seeds
from analysis.selection import FoldChoice, Results


def section(results: Results) -> Section:
    """Build the section “Entity types”.

    Args:
        results: The sweep.

    Returns:
        Test F1 by type, for the arm that the report is about. Empty if there are no such scores.
    """
    arm = results.shown_arm()
    choices = results.select(arm).folds if arm else {}
    panels = [(fold, scores) for fold, choice in choices.items() if (scores := by_type(results, choice))]
    if not panels:
        return Section("Entity types", [])
    title = "Test F1 by entity type" + (f", in {arm}" if len(results.plan.arms) > 1 else "")
    note = "Each fold's own choice, pooled over its test data: mean ± standard deviation over seeds."
    table = Table(
        name="types",
        title=f"{title}, as a table",
        columns=[Column("Fold"), Column("Type"), Column("Test F1")],
        rows=[[fold, label, score] for fold, scores in panels for label, score in scores.items()],
        notes=[note],
        folded=True,
    )
    figure = charts.bars(panels, axis="test F1", name="types", title=title, caption=note)
    return Section("Entity types", [figure, table])


def by_type(results: Results, choice: FoldChoice) -> dict[str, Number]:
    """A fold's test F1 for each entity type, best first."""
    seeds = [outcome.per_type.get("test", {}) for outcome in results.outcomes(choice.trials)]
    labels = sorted({label for scores in seeds for label in scores})
    # A type that a seed lacks was neither in the gold tags nor predicted, which scores 0.
    found = {label: f1 for label in labels if (f1 := over_seeds(scores.get(label, 0.0) for scores in seeds))}
    return dict(sorted(found.items(), key=lambda item: -item[1].value))
