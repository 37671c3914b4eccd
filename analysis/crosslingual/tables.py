"""Transfer and tokenizer tables, beside the paper's where it has the same row."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any

from analysis.crosslingual.published import TYPES, short_name
from analysis.crosslingual.rows import ScoredModel
from analysis.report import charts
from analysis.report.blocks import Block, Cell, Column, Number, Section, Table, over_seeds
from tldt.crosslingual.config import OWN

_PAPER = "Paper, full budget"
_SCORES = {"Precision": "precision", "Recall": "recall", "F1": "f1", "Accuracy": "accuracy"}
_IDENTITY = [Column("Model"), Column("Trained on"), Column("Validated on")]


def transfer(rows: Sequence[ScoredModel], description: Mapping[str, Any]) -> Section:
    """The section that gives each model's training data and scores."""
    target, seen = description["target"], description["in_training"]
    sizes = description["languages"][target]
    blocks: list[Block] = [
        f"Every row is scored on the same {sizes['test']:,} test sentences of {target}, pooled. "
        f"{seen['test']:,} of them are also in its training split, as are {seen['validation']:,} of the "
        f"{sizes['validation']:,} validation sentences. “Unseen” is the F1 on the "
        f"{description['unseen_test_sentences']:,} test sentences that are in neither full split, "
        "whatever part of them a row was given. It is the score to quote. “All” is what the paper reports.",
        _all_rows([row for row in rows if row.settings.tokenizer == OWN], target),
    ]
    scored = [(row, f1) for row in rows if (f1 := row.unseen_f1())]
    if scored:
        dots = [(f"{row.model}: {row.settings.train} | {row.validation_languages}", f1) for row, f1 in scored]
        caption = "Labels give the model, its training languages | its validation languages."
        title = "Test F1 on unseen sentences, with 95% intervals"
        blocks.append(charts.intervals(dots, axis="test F1", name="transfer", title=title, caption=caption))
    if listed := [row for row in rows if row.outcomes or row.published]:
        blocks += [_all_scores(listed), _by_type(listed)]
    return Section("Transfer", blocks)


def tokenizers(rows: Sequence[ScoredModel], description: Mapping[str, Any]) -> Section:
    """The section on swapped tokenizers, and on how each reads each language."""
    blocks: list[Block] = []
    swapped = {(row.encoder, row.settings.train) for row in rows if row.settings.tokenizer != OWN}
    compared = [
        row
        for row in rows
        if (row.encoder, row.settings.train) in swapped and (row.is_plain or row.settings.tokenizer != OWN)
    ]
    if compared:
        columns = [
            *_IDENTITY,
            Column("Unseen", "Test F1"),
            Column("All", "Test F1"),
            Column(_PAPER, quoted=True),
        ]
        cells = [[*_identity(row), row.unseen_f1(), row.f1(), _in_paper(row, "f1")] for row in compared]
        note = (
            "Special tokens read the encoder's own embeddings. Any other id i reads the i-th ordinary "
            "row of the table, counting round again if that is shorter. So a swap discards what the encoder "
            "knew about words, and the loss measures that, not the tokenizer's quality."
        )
        title = "Each encoder with each tokenizer (the paper's Table 2)"
        blocks.append(Table(name="tokenizers", title=title, columns=columns, rows=cells, notes=[note]))
    return Section("Tokenizers", [*blocks, _coverage(description["tokenizers"])])


def _all_rows(rows: Sequence[ScoredModel], target: str) -> Table:
    def cells(row: ScoredModel) -> list[Cell]:
        sizes = row.records[0]["sentences"] if row.outcomes else {}
        return [
            row.model,
            row.settings.train,
            sizes.get("training"),
            row.validation_languages,
            sizes.get("validation"),
            row.target_labels,
            row.unseen_f1(),
            row.f1(),
            _in_paper(row, "f1"),
        ]

    notes = [
        "A transfer model's two rows come from one training: they are its lowest-loss epoch on the target's "
        "validation sentences, as in the paper, and on its own languages'. Only the second is zero-shot. "
        "Brackets hold 95% intervals over the test texts. A dash is a row that did not run."
    ]
    for row in rows:
        if row.outcomes and row.settings.method == "fewshot":
            scores = [f1 for record in row.records for f1 in record["f1_by_pass"]]
            notes.append(
                f"{row.model} is pooled over {row.settings.supports} support sets of "
                f"{row.records[0]['sentences']['support']:.1f} sentences on average, "
                f"whose own F1 runs from {min(scores):.1f} to {max(scores):.1f}."
            )
        elif row.outcomes and row.settings.frozen and row.is_chosen:
            notes.append(f"{row.model} has a learning rate of {row.settings.learning_rate:g}.")
    columns = [
        Column("Model"),
        *(
            Column(name, group)
            for group in ("Trained on", "Validated on")
            for name in ("Language", "Sentences")
        ),
        Column(f"Labels in {target}"),
        Column("Unseen", "Test F1"),
        Column("All", "Test F1"),
        Column("Paper", "Test F1", quoted=True),
    ]
    title = "What each model was given, and its score"
    return Table(name="transfer", title=title, columns=columns, rows=list(map(cells, rows)), notes=notes)


def _all_scores(rows: Sequence[ScoredModel]) -> Table:
    def cells(row: ScoredModel) -> list[Cell]:
        epochs = [record["epoch"] for record in row.records if "epoch" in record]
        return [
            *_identity(row),
            Number(fmean(epochs), digits=int(len(epochs) > 1)) if epochs else "",
            *(row.metric(f"test_{name}") for name in _SCORES.values()),
            *(_in_paper(row, name) for name in _SCORES.values()),
        ]

    return Table(
        name="transfer-scores",
        title="Precision, recall, F1 and accuracy on the test set (the paper's Table 1)",
        columns=[
            *_IDENTITY,
            Column("Epoch"),
            *(Column(name, "Measured") for name in _SCORES),
            *(Column(name, _PAPER, quoted=True) for name in _SCORES),
        ],
        rows=list(map(cells, rows)),
        notes=[
            "Entities count by conlleval's rules, and accuracy is by word. Epoch is the one that was kept."
        ],
    )


def _by_type(rows: Sequence[ScoredModel]) -> Table:
    labels = sorted({label for row in rows for record in row.records for label in record["f1_by_type"]})

    def cells(row: ScoredModel) -> list[Cell]:
        tested = [record["f1_by_type"] for record in row.records]
        validated = [outcome.per_type["validation"] for outcome in row.outcomes]
        paper = dict(zip(TYPES, row.published.validation_by_type, strict=False)) if row.published else {}
        comparable = row.is_chosen and row.validated_on == "target"
        return [
            *_identity(row),
            *(over_seeds(seed.get(label, 0.0) for seed in tested) for label in labels),
            *(over_seeds(s.get(label, 0.0) for s in validated) if comparable else "" for label in labels),
            *(_quoted(paper.get(label)) for label in labels),
        ]

    groups = ("Test", "Target's validation", "Paper's validation")
    return Table(
        name="transfer-types",
        title="F1 by entity type (the paper's appendix)",
        columns=[
            *_IDENTITY,
            *(Column(n, group, quoted=group == groups[2]) for group in groups for n in labels),
        ],
        rows=list(map(cells, rows)),
        notes=["The paper gives scores by type only on its validation set."],
    )


def _coverage(measured: Mapping[str, Any]) -> Table:
    rates = {
        "Unknown pieces, %": "unknown_pieces",
        "Words with one, %": "unreadable_words",
        "Marks stripped, %": "stripped_marks",
    }
    rows: list[list[Cell]] = [
        [
            short_name(name),
            tokenizer["size"],
            language,
            Number(values["pieces_per_word"]),
            *("" if values[key] is None else Number(values[key]) for key in rates.values()),
            values["marks"],
        ]
        for name, tokenizer in measured.items()
        for language, values in tokenizer["languages"].items()
    ]
    names = ("Tokenizer", "Vocabulary", "Language", "Pieces per word", *rates, "Marks in the text")
    note = (
        "On each language's whole validation split. Marks are vowel signs and other combining characters, "
        "counted after Unicode decomposition. A word that gets no piece counts as unknown."
    )
    title = "How each tokenizer reads each language"
    return Table(name="coverage", title=title, columns=list(map(Column, names)), rows=rows, notes=[note])


def _identity(row: ScoredModel) -> list[Cell]:
    return [row.model, row.settings.train, row.validation_languages]


def _in_paper(row: ScoredModel, score: str) -> Cell:
    return _quoted(getattr(row.published, score, None))


def _quoted(value: float | None) -> Cell:
    return "" if value is None else Number(value, digits=1)
