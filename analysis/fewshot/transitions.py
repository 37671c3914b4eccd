"""Draws Figure 5, and tabulates its counts."""

from functools import partial
from typing import Any

import numpy as np
from matplotlib.colors import ListedColormap
from matplotlib.figure import Figure as Canvas

from analysis.fewshot import published
from analysis.fewshot.bands import EDGES, LETTERS, METHODS, FoldMatrices, MethodPair, band
from analysis.report.blocks import Block, Cell, Column, Figure, Section, Table, over_seeds, slug
from analysis.report.charts import short
from analysis.report.rendering import FAINT, WARM, is_narrow

_COLOURS = ListedColormap(["#f1f5fa", "#c3d8ee", "#86b1db", "#3f7fbf", "#143f73"])
# With a fixed aspect, the layout would cut long labels off.
_IMAGE: dict[str, Any] = {
    "cmap": _COLOURS,
    "vmin": -0.5,
    "vmax": 4.5,
    "interpolation": "none",
    "aspect": "auto",
}


def section(pairs: list[MethodPair]) -> Section:
    """Figure 5 for the first pair, and the counts of all pairs."""
    if not pairs:
        return Section("Figure 5", [])
    blocks: list[Block] = [
        "How often each tag follows each other in the test queries, beside the transitions that the models "
        "used there. Most true cells are near zero, so a matrix with every cell in the lowest band already "
        "matches many: judge each count against that one. A CRF also leans on its emissions, so a good "
        "tagger need not match the true rows."
    ]
    drawn = pairs[0]
    smallest = min(drawn.folds, key=lambda fold: len(drawn.folds[fold].tags))
    for number, (fold, matrices) in enumerate(drawn.folds.items(), 1):
        width = max(10.5, 0.42 * len(matrices.tags))
        blocks.append(
            Figure(
                name=f"figure5-{number}-{slug(fold)}".rstrip("-"),
                title=f"Figure 5: transitions on {fold} ({drawn.label})",
                caption="A row is the previous tag, and sums to 1. A learned row is θ's softmax, averaged "
                "over test episodes and seeds. A cross marks a cell outside its true band. A blank row is a "
                "tag that nothing follows in the queries, and is not counted.",
                size=(width, 0.27 * width + 0.4 + 0.05 * min(20, max(map(len, matrices.tags)))),
                draw=partial(_draw, matrices),
                folded=fold != smallest,
                narrow_height=11.5,
            )
        )
    return Section("Figure 5", [*blocks, drawn.summary, _counts(pairs)])


def _draw(matrices: FoldMatrices, canvas: Canvas) -> None:
    true, places = band(matrices.true), range(len(matrices.tags))
    labels = [short(tag, 20) for tag in matrices.tags]
    narrow = is_narrow(canvas)
    panels = canvas.subplots(*((3, 1) if narrow else (1, 3)))
    image = panels[0].imshow(true, **_IMAGE)
    panels[0].set_title(f"True (all-E would match {matrices.trivial} of {matrices.cells})")
    for axes, method in zip(panels[1:], METHODS, strict=True):
        if (mean := matrices.mean(method)) is None:
            axes.text(0.5, 0.5, f"{method}: missing", ha="center", color=FAINT, transform=axes.transAxes)
            axes.set_axis_off()
            continue
        learned = np.where(np.isnan(true), np.nan, band(mean))
        axes.imshow(learned, **_IMAGE)
        rows, columns = np.nonzero((learned != true) & np.isfinite(true))
        axes.plot(columns, rows, "x", color=WARM, markersize=min(6, 90 / len(labels)), mew=1.3)
        axes.set_title(f"{method}: {matrices.matches(mean)} of {matrices.cells} match")
    size = min(8 if len(labels) < 16 else 6.5, 170 / len(labels) if narrow else 8)
    for axes in panels:
        if axes.images:
            has_labels = not narrow or axes is [each for each in panels if each.images][-1]
            axes.set_xticks(*((places, labels) if has_labels else ([], [])), rotation=90, fontsize=size)
            axes.set_yticks(*((places, labels) if narrow or axes is panels[0] else ([], [])), fontsize=size)
            axes.tick_params(length=0)
            axes.spines[:].set_visible(False)
    ends = (0, *EDGES, 1)
    key = canvas.colorbar(
        image,
        ax=panels,
        shrink=1 if narrow else 0.7,
        aspect=14,
        pad=0.015,
        location="top" if narrow else "right",
    )
    gap = "\n" if narrow else "  "
    key.set_ticks(
        range(5), labels=[f"{name}{gap}{ends[i]:g}–{ends[i + 1]:g}" for i, name in enumerate(LETTERS)]
    )


def _counts(pairs: list[MethodPair]) -> Table:
    rows: list[list[Cell]] = [
        [
            *(pair.label, fold, each.cells, each.trivial),
            *(over_seeds(each.counts(method).values(), "" if pair.final else "*") for method in METHODS),
        ]
        for pair in pairs
        for fold, each in pair.folds.items()
    ]
    paper = published.MATCHING_BANDS
    return Table(
        name="figure5-counts",
        title="Cells in their true band",
        columns=[Column(name) for name in ("Emission", "Test domain", "Cells", "All lowest band", *METHODS)],
        rows=rows,
        notes=[
            "Mean ± standard deviation of each seed's own count; the figures count the mean matrix.",
            f"The paper has {paper['TLDT']} for TLDT and {paper['CDT']} for CDT, of {paper['cells']} cells, "
            "on its own data and with a scaling to [0, 1] that it does not specify.",
            *(["* Unfinished."] if not all(pair.final for pair in pairs) else []),
        ],
        folded=len(rows) > 8,
    )
