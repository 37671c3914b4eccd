"""The paper's comparisons, made again on this sweep's rows."""

from collections.abc import Sequence

from analysis.crosslingual.rows import Row, difference
from analysis.report.blocks import Badge, Cell, Column, Number, Section, Table

# Each claims that the first (model, training language) beats the second.
_CLAIMS = (
    ("mBERT transfers better from Arabic than from Hindi", ("mBERT", "ar"), ("mBERT", "hi")),
    ("Training on Urdu beats transfer from Arabic", ("mBERT", "ur"), ("mBERT", "ar")),
    ("Fine-tuning beats training the classifier alone", ("mBERT", "ur"), ("mBERT, frozen", "ur")),
    ("mBERT's own tokenizer beats an Urdu BPE", ("mBERT", "ur"), ("mBERT, BPE tokenizer", "ur")),
    ("mBERT's own tokenizer beats IndicBERT's", ("mBERT", "ur"), ("mBERT, IndicBERT tokenizer", "ur")),
    ("mBERT beats IndicBERT when trained on Urdu", ("mBERT", "ur"), ("IndicBERT", "ur")),
    ("mBERT beats IndicBERT in transfer from Hindi", ("mBERT", "hi"), ("IndicBERT", "hi")),
    ("mBERT beats IndicBERT in transfer from Arabic", ("mBERT", "ar"), ("IndicBERT", "ar")),
    ("IndicBERT transfers better from Hindi than from Arabic", ("IndicBERT", "hi"), ("IndicBERT", "ar")),
)


def section(rows: Sequence[Row]) -> Section:
    """Empty unless the sweep has some of the paper's rows."""
    if not any(row.published for row in rows):
        return Section("The paper's claims", [])
    found = {(row.model, row.settings.train): row for row in reversed(rows) if row.validated_on == "target"}
    cells: list[list[Cell]] = []
    for claim, better, worse in _CLAIMS:
        first, second = found.get(better), found.get(worse)
        measured = difference(first, second) if first and second else None
        paper: Cell = ""
        if first and second and first.published and second.published:
            paper = Number(first.published.f1 - second.published.f1, digits=1, signed=True)
        cells.append([claim, verdict(measured), measured, paper])
    table = Table(
        name="claims",
        title="Does this sweep agree with the paper?",
        columns=[
            Column("Claim"),
            Column("Here"),
            Column("Measured", "Difference in test F1"),
            Column("Paper", "Difference in test F1", quoted=True),
        ],
        rows=cells,
        notes=[
            "Checkpoints are chosen on Urdu, as in the paper. Intervals are paired over the test texts, and "
            "hold for these trained models: they do not cover other seeds, or another budget. The first "
            "table gives each row's number of training sentences."
        ],
    )
    return Section("The paper's claims", [table])


def verdict(measured: Number | None) -> Badge:
    if measured is None or measured.interval is None:
        return Badge("not run")
    low, high = measured.interval
    if low > 0:
        return Badge("agrees", "good")
    return Badge("reversed", "bad") if high < 0 else Badge("unclear", "unsure")
