"""Kinds of figure that any section may use. They draw what they are given, and compute no statistics."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from matplotlib.axes import Axes
from matplotlib.figure import Figure as Canvas
from matplotlib.ticker import MaxNLocator

from analysis.report.blocks import Figure, Number, one_line
from analysis.report.rendering import ACCENT, FAINT, WARM


class Scatter(NamedTuple):
    """One panel of `scatters`.

    Args:
        label: The horizontal axis's label.
        x: Each dot's horizontal position.
        y: Each dot's height.
        ticks: The text at each tick, by position.
        means: The height of each dash, by position.
    """

    label: str
    x: Sequence[float]
    y: Sequence[float]
    ticks: Mapping[float, str]
    means: Mapping[float, float]


def short(label: str, length: int = 44) -> str:
    """A label cut to fit in a figure."""
    return one_line(label if len(label) <= length else f"{label[: length - 1]}…")


def intervals(
    rows: Sequence[tuple[str, Number]], *, axis: str, name: str, title: str, caption: str
) -> Figure:
    """Draw a dot and its interval for each row.

    Args:
        rows: (label, number), from the top down. A number without an `interval` gets only its dot.
        axis: The horizontal axis's label.
        name: The stem of the figure's files, unique in the report.
        title: Shown above it.
        caption: Shown below it.

    Returns:
        A block for a section.
    """

    def draw(canvas: Canvas) -> None:
        axes = canvas.subplots()
        for place, (_, number) in enumerate(rows):
            if number.interval:
                axes.hlines(place, *number.interval, color=ACCENT, alpha=0.55, linewidth=2)
        axes.plot([number.value for _, number in rows], range(len(rows)), "o", color=ACCENT, markersize=4)
        _label_rows(axes, [label for label, _ in rows], len(rows))
        axes.set_xlabel(axis)
        axes.grid()

    return Figure(name=name, title=title, caption=caption, size=(8, 0.8 + 0.19 * len(rows)), draw=draw)


def bars(
    panels: Sequence[tuple[str, Mapping[str, Number]]], *, axis: str, name: str, title: str, caption: str
) -> Figure:
    """Draw panels of horizontal bars on one scale, with each number's spread as a whisker.

    Args:
        panels: (heading, numbers by label). There must be one at least.
        axis: The horizontal axis's label.
        name: The stem of the figure's files, unique in the report.
        title: Shown above it.
        caption: Shown below it.

    Returns:
        A block for a section.
    """
    columns = min(len(panels), 2)
    heights = [
        max(len(values) for _, values in panels[i : i + columns]) for i in range(0, len(panels), columns)
    ]
    reach = max(number.value + (number.spread or 0) for _, values in panels for number in values.values())

    def draw(canvas: Canvas) -> None:
        grid = _grid(canvas, len(panels), columns, [height + 1 for height in heights])
        for index, (axes, (heading, values)) in enumerate(zip(grid, panels, strict=True)):
            numbers = list(values.values())
            drawn = axes.barh(
                range(len(numbers)),
                [each.value for each in numbers],
                xerr=[each.spread or 0 for each in numbers],
                color=ACCENT,
                alpha=0.8,
                error_kw={"linewidth": 0.8},
            )
            axes.bar_label(drawn, [each.main for each in numbers], padding=3, fontsize=8)
            _label_rows(axes, list(values), heights[index // columns])
            axes.set_title(short(heading, 56), loc="left")
            axes.set(xlim=(0, 1.15 * reach or 1), xlabel=axis if index >= len(panels) - columns else "")

    size = (4.8 * columns + (columns == 1), sum(0.8 + 0.2 * height for height in heights))
    return Figure(name=name, title=title, caption=caption, size=size, draw=draw)


def scatters(
    panels: Sequence[Scatter], *, axis: str, name: str, title: str, caption: str, folded: bool = False
) -> Figure:
    """Draw panels of dots on one vertical scale, with a dash at each mean.

    Args:
        panels: One at least, and each needs a dot.
        axis: The vertical axis's label.
        name: The stem of the figure's files, unique in the report.
        title: Shown above it.
        caption: Shown below it.
        folded: Whether the page shows only its title at first.

    Returns:
        A block for a section.
    """
    rows = math.ceil(len(panels) / 5)
    columns = math.ceil(len(panels) / rows)
    low, high = min(min(panel.y) for panel in panels), max(max(panel.y) for panel in panels)
    margin = 0.06 * (high - low) or 1

    def draw(canvas: Canvas) -> None:
        grid = _grid(canvas, len(panels), columns, [1] * rows)
        for index, (axes, panel) in enumerate(zip(grid, panels, strict=True)):
            axes.plot(panel.x, panel.y, "o", color=ACCENT, alpha=0.45, markersize=4, markeredgewidth=0)
            axes.plot(list(panel.means), list(panel.means.values()), "_", color=WARM, markersize=16, mew=2)
            labels = [short(label, 18) for label in panel.ticks.values()]
            slanted = sum(map(len, labels)) > 18
            axes.set_xticks(
                list(panel.ticks), labels, rotation=40 * slanted, ha="right" if slanted else "center"
            )
            axes.margins(x=0.15)
            axes.set(xlabel=short(panel.label), ylim=(low - margin, high + margin))
            axes.set_ylabel("" if index % columns else axis)
            axes.tick_params(labelleft=not index % columns)
            axes.grid(axis="y")

    size = (1 + 1.9 * max(columns, 2), 2.9 * rows)
    return Figure(name=name, title=title, caption=caption, size=size, draw=draw, folded=folded)


def steps(
    lines: Sequence[tuple[str, Sequence[float]]],
    *,
    background: Sequence[Sequence[float]] = (),
    dots: Sequence[tuple[int, float]] = (),
    labels: tuple[str, str],
    name: str,
    title: str,
    caption: str,
) -> Figure:
    """Draw step lines that start at x = 1.

    Args:
        lines: (name in the legend, values).
        background: The values of faint, unnamed lines.
        dots: Faint points, as (x, y).
        labels: Those of the horizontal and the vertical axis.
        name: The stem of the figure's files, unique in the report.
        title: Shown above it.
        caption: Shown below it.

    Returns:
        A block for a section.
    """

    def draw(canvas: Canvas) -> None:
        axes = canvas.subplots()
        for values in background:
            axes.step(range(1, len(values) + 1), values, where="post", color=FAINT, alpha=0.6, linewidth=0.8)
        axes.plot([x for x, _ in dots], [y for _, y in dots], "o", color=FAINT, markersize=4)
        drawn = [axes.step(range(1, len(ys) + 1), ys, where="post", linewidth=2)[0] for _, ys in lines]
        canvas.legend(drawn, [short(label) for label, _ in lines], loc="outside right upper")
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
        axes.set(xlabel=labels[0], ylabel=labels[1])
        axes.grid(axis="y")

    return Figure(name=name, title=title, caption=caption, size=(8, 3.2), draw=draw)


def _grid(canvas: Canvas, count: int, columns: int, heights: Sequence[int]) -> list[Axes]:
    grid = canvas.add_gridspec(len(heights), columns, height_ratios=heights)
    return [canvas.add_subplot(grid[divmod(index, columns)]) for index in range(count)]


def _label_rows(axes: Axes, labels: Sequence[str], room: int) -> None:
    axes.set_yticks(range(len(labels)), [short(label) for label in labels])
    axes.set_ylim(room - 0.4, -0.6)
    axes.tick_params(axis="y", length=0)
