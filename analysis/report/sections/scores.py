"""The arms side by side, and the best arm's leaderboard and choices."""

from collections.abc import Mapping
from dataclasses import replace

from analysis import leaderboard
from analysis.comparison import compare_arms, mean_score
from analysis.inference import Bootstrap, Estimate, holm
from analysis.leaderboard import Standing
from analysis.methods import Method, by_domain, reported_f1
from analysis.report import charts
from analysis.report.blocks import Badge, Block, Cell, Column, Number, Section, Table
from analysis.selection import Results, Selection
from tldt.sweep.study import Value

_SHOWN = 25
_STANDINGS = {
    Standing.BEST: Badge("best", "good"),
    Standing.TIED: Badge("tied"),
    Standing.WORSE: Badge("worse", "bad"),
    Standing.UNKNOWN: Badge("unknown", "unsure"),
}


def section(results: Results) -> Section:
    """Build the section “Results”.

    Args:
        results: The sweep.

    Returns:
        The arms side by side if several ran, then the best one's leaderboard and its folds' choices.
    """
    several, best = len(results.started_arms()) > 1, results.best_arm()
    blocks = _arms(results) if several else []
    if best is None:
        return Section("Results", [*blocks, "No configuration has succeeded on all folds yet."])
    if several:
        blocks += [
            _paired_with_best(results, best),
            f"The rest of this section is about {best}, the best arm on validation.",
        ]
    selection = results.select(best)
    blocks += _leaderboard(results, best)
    if recommended := selection.recommended:
        blocks.append(
            Table(
                name="recommended",
                title="The recommended configuration (the leaderboard's first) in full",
                columns=[Column("Parameter"), Column("Value")],
                rows=[[name, str(value)] for name, value in recommended.config.items()],
                folded=True,
            )
        )
    return Section("Results", [*blocks, _choices(results, selection)])


def assignments(parameters: Mapping[str, Value]) -> str:
    """Parameters in one line, as in `J=3, eta=0.01`."""
    return ", ".join(f"{name}={value}" for name, value in parameters.items())


def signed(estimate: Estimate | Bootstrap | None) -> Number | None:
    """A difference with its interval. One that cannot be tested gets none, or it would look too sure."""
    if estimate is None:
        return None
    interval = None if estimate.p_value() is None else estimate.interval()
    return Number(estimate.mean, interval=interval, signed=True)


def p_cell(p: float | None) -> Number | None:
    """A p-value as a table shows it."""
    return None if p is None else Number(p, digits=3, floor=0.001)


def _arms(results: Results) -> list[Block]:
    rows: list[list[Cell]] = []
    drawn, methods = [], []
    for name in results.started_arms():
        arm, selection = results.plan.arms[name], results.select(name)
        best, test = selection.recommended, mean_score(results, selection.trials, "test")
        if arm.unavailable:
            state = "unavailable"
        elif not selection.complete:
            state = "unfinished" if results.counts(name).done else "not started"
        else:
            state = "done" if best else "failed"
        rows.append(
            [
                name,
                Number(best.validation_f1) if best else None,
                reported_f1(selection),
                test.seeds if test else None,
                Badge(state, "plain" if state == "done" else "unsure"),
                assignments(best.point) if best else "",
            ]
        )
        if selection.folds:
            methods.append(Method(name, results, selection))
        if test:
            label = name if selection.complete else f"{name} *"
            drawn.append((label, Number(test.mean, interval=test.interval() if test.seeds > 1 else None)))
    names = ["Arm", "Validation F1", "Reported test F1", "Seeds", "State"]
    table = Table(
        name="arms",
        title="Every arm",
        columns=[*map(Column, names), Column("Recommended", wrap=True)],
        rows=rows,
        notes=["Mean ± standard deviation over seeds. The test score takes each fold's own choice."],
        folded=len(rows) > 12,
    )
    if not drawn:
        return [table]
    figure = charts.intervals(
        sorted(drawn, key=lambda row: -row[1].value),
        axis="reported test F1",
        name="arms",
        title="The arms' reported test scores",
        caption="Lines are 95% intervals over seeds and episodes; an arm with one seed has none. "
        "Judge a difference by a paired test, not by overlap."
        + (" * Unfinished." if any(label.endswith(" *") for label, _ in drawn) else ""),
    )
    return [figure, table, replace(by_domain(methods), folded=len(methods) > 12)]


def _paired_with_best(results: Results, best: str) -> Table:
    others = [
        name for name in results.started_arms() if name != best and not results.plan.arms[name].unavailable
    ]
    gaps = [compare_arms(results, name, best) for name in others]
    finished = [not results.counts(name).pending and not results.counts(best).pending for name in others]
    p_values = [gap.p_value() if gap and done else None for gap, done in zip(gaps, finished, strict=True)]
    return Table(
        name="arms-paired",
        title=f"Each arm minus {best}, on the test episodes",
        columns=[Column(name) for name in ("Arm", "Difference", "Seeds", "p", "p (Holm)")],
        rows=[
            [name, signed(gap), gap.seeds if gap else None, p_cell(p), p_cell(adjusted)]
            for name, gap, p, adjusted in zip(others, gaps, p_values, holm(p_values), strict=True)
        ],
        notes=[
            "The reference is the best arm on validation. Intervals are 95%, each on its own.",
            "Holm's correction is over this table. A test needs two seeds, and both arms finished.",
        ],
        folded=len(others) > 12,
    )


def _choices(results: Results, selection: Selection) -> Table:
    rows: list[list[Cell]] = []
    for fold in results.plan.folds:
        if each := selection.folds.get(fold):
            test = Number(each.test_f1, each.test_std)
            rows.append([fold, Number(each.validation_f1), test, len(each.trials), assignments(each.point)])
        else:
            rows.append([fold, None, None, None, ""])
    return Table(
        name="folds",
        title="Each fold's own choice, by its own validation domain",
        columns=[*map(Column, ["Fold", "Validation F1", "Test F1", "Seeds"]), Column("Choice", wrap=True)],
        rows=rows,
        notes=["The reported test score is the mean of these test scores."],
    )


def _leaderboard(results: Results, arm: str) -> list[Block]:
    ranked = leaderboard.rank(results, arm)
    names = [
        name for name in results.plan.arms[arm].space if any(name in each.entry.point for each in ranked)
    ]
    columns = [Column(name) for name in ("#", "Validation F1", "Against the best", *names)]
    rows: list[list[Cell]] = [
        [
            place,
            Number(each.score.mean, each.entry.validation_std, each.score.interval()),
            _STANDINGS[each.standing],
            *(str(each.entry.point.get(name, "")) for name in names),
        ]
        for place, each in enumerate(ranked, 1)
    ]
    notes = [
        leaderboard.summary(ranked, results),
        f"Mean{' ± standard deviation over seeds' * (results.plan.tuning_seeds > 1)} [95% interval]. "
        "Tied means not ruled out by a paired test, so an erratic configuration can be tied while a steadier "
        "one above it is worse.",
    ]
    if unranked := len(results.configs(arm)) - len(ranked):
        notes.append(f"Left out for want of a score on every fold: {unranked}.")
    blocks: list[Block] = [
        Table(name="leaderboard", title="Leaderboard", columns=columns, rows=rows[:_SHOWN], notes=notes)
    ]
    if len(rows) > _SHOWN:
        title = f"The whole leaderboard ({len(rows)} configurations)"
        blocks.append(Table(name="leaderboard-all", title=title, columns=columns, rows=rows, folded=True))
    return blocks
