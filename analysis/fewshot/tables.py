"""Tables 1 to 4 of the paper, filled from a sweep, with the published figures beside them."""

from collections.abc import Sequence

from analysis.fewshot import published, rows
from analysis.fewshot.rows import FilledRow, PaperRow, RowFinder
from analysis.methods import with_best_in_bold
from analysis.report.blocks import Cell, Column, Number, Section, Table
from analysis.report.sections.scores import assignments
from analysis.report.terms import PAPER

_OURS = "This sweep"
_MARKS = {
    "*": "* Its arm is unfinished, so the choice and the score may change.",
    "†": "† Chosen among this row's share of a wider search, so rows had unequal tuning budgets.",
}


def section(sources: RowFinder) -> Section:
    """Tables 1 to 4, and the arm that fills each of their rows."""
    same_corpora = sources.results.plan.benchmark == "paper"
    origin = (
        "episodes of the same corpora" if same_corpora else "data, so compare orders and gaps, not levels"
    )
    about = (
        "A cell is a reported test F1: each fold takes the configuration of that row that is best on the "
        f"fold's own validation domain. Beside it are the figures of {PAPER}, which come from other {origin}."
    )
    tables = [
        _table_1(sources, 1),
        _table_1(sources, 5),
        _table_2(sources),
        _means(sources, "table3", "Table 3: the update rule's features (TapNet, 5 shots)", rows.TABLE_3),
        _means(sources, "table4", "Table 4: learned against fixed updates (TapNet, 5 shots)", rows.TABLE_4),
    ]
    filled = [table for table in (*tables, _origins(sources)) if table.rows]
    return Section("Tables 1 to 4", [about, *filled] if filled else [])


def _table_1(sources: RowFinder, shots: int) -> Table:
    folds = sources.results.plan.folds
    # On the paper's corpora, the columns of both halves come in the same order.
    if set(folds) == set(published.DOMAINS.values()):
        folds = list(published.DOMAINS.values())
    chosen = rows.table_1(shots)
    return _table(
        sources,
        f"table1-{shots}shot",
        f"Table 1: F1 by test domain, {shots}-shot",
        chosen,
        [
            *((name, [_fold(sources[row], name) for row in chosen]) for name in folds),
            ("Mean", [_mean(sources[row]) for row in chosen]),
        ],
        [
            (name, [published.TABLE_1[shots][row.label][index] for row in chosen])
            for index, name in enumerate([*published.DOMAINS, "Mean"])
        ],
    )


def _table_2(sources: RowFinder) -> Table:
    chosen = rows.table_2(1)
    return _table(
        sources,
        "table2",
        "Table 2: TLDT against each of its two parts (mean over domains)",
        chosen,
        [(f"{shots}-shot", [_mean(sources[row]) for row in rows.table_2(shots)]) for shots in (1, 5)],
        [
            (f"{shots}-shot", [published.TABLE_2[row.label][index] for row in chosen])
            for index, shots in enumerate((1, 5))
        ],
    )


def _means(sources: RowFinder, name: str, title: str, chosen: Sequence[PaperRow]) -> Table:
    ours = [("Mean", [_mean(sources[row]) for row in chosen])]
    theirs = [("Mean", [Number(published.mean_of(row.label, 5)) for row in chosen])]
    return _table(sources, name, title, chosen, ours, theirs)


def _table(
    sources: RowFinder,
    name: str,
    title: str,
    chosen: Sequence[PaperRow],
    ours: Sequence[tuple[str, Sequence[Number | None]]],
    theirs: Sequence[tuple[str, Sequence[Number]]],
) -> Table:
    """`ours` and `theirs` are named columns."""
    ran = [index for index in range(len(chosen)) if any(cells[index] for _, cells in ours)]
    measured = [cells[index] for _, cells in ours for index in ran]
    marks = "".join(cell.mark for cell in measured if cell)
    notes = [
        "Mean ± standard deviation over seeds (no ± with one seed, or while the folds' seeds differ).",
        "Bold is the highest mean, not a test.",
    ]
    notes += [note for mark, note in _MARKS.items() if mark in marks]
    if None in measured:
        notes.append("A dash is a cell that this sweep lacks.")
    heading = published.heading(sources.results)
    cells = [with_best_in_bold(column) for _, column in (*ours, *theirs)]
    return Table(
        name=name,
        title=title,
        columns=[
            Column("Model"),
            *(Column(each, _OURS) for each, _ in ours),
            *(Column(each, heading, quoted=True) for each, _ in theirs),
        ],
        rows=[[chosen[index].label, *(column[index] for column in cells)] for index in ran],
        notes=notes,
    )


def _mean(source: FilledRow | None) -> Number | None:
    if source is None or source.selection.test_f1 is None:
        return None
    return Number(source.selection.test_f1, source.selection.test_std, mark=_mark(source))


def _fold(source: FilledRow | None, fold: str) -> Number | None:
    if source is None or (choice := source.selection.folds.get(fold)) is None:
        return None
    return Number(choice.test_f1, choice.test_std, mark=_mark(source))


def _mark(source: FilledRow) -> str:
    return ("" if source.selection.complete else "*") + ("†" if source.is_part else "")


def _origins(sources: RowFinder) -> Table:
    every = [row for shots in (1, 5) for row in (*rows.table_1(shots), *rows.table_2(shots))]
    found: dict[object, list[Cell]] = {}
    for row in (*every, *rows.TABLE_3, *rows.TABLE_4):
        if source := sources[row]:
            selection = source.selection
            fixed = sources.results.plan.arms[selection.arm].fixed
            found.setdefault(
                row.values,
                [
                    f"{row.label}, {row.parameters['shots']}-shot",
                    selection.arm,
                    source.configs,
                    min(len(choice.trials) for choice in selection.folds.values()),
                    assignments({name: value for name, value in fixed.items() if name not in row.parameters}),
                ],
            )
    return Table(
        name="row-sources",
        title="Where each row comes from",
        columns=[*map(Column, ["Row", "Arm", "Configurations", "Seeds"]), Column("Also fixed", wrap=True)],
        rows=list(found.values()),
        folded=True,
    )
