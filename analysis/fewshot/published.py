"""The figures of Zhang et al., "Task-adaptive Label Dependency Transfer for Few-shot Named Entity
Recognition" (Findings of ACL 2023), and whether a sweep ran in their setting.
"""

from analysis.report.blocks import Number
from analysis.selection import Results

DOMAINS = {"Wiki": "gum", "Social": "wnut17", "OntoNotes": "ontonotes5", "News": "conll2003"}
"""The paper's columns, with the folds of the benchmark `paper` that test on the same corpora."""

# Mean and standard deviation over five seeds, for each of DOMAINS and then for their mean.
_TABLE_1 = {
    1: """
    LSTM+CRF     1.26 0.10   1.34 0.23   0.45 0.07   4.08 0.34   1.78 0.35
    SpanNER      5.45 0.14  19.57 1.05   9.33 1.59  39.18 1.36  18.38 0.82
    MNet         2.96 0.07  20.59 0.64   6.42 0.82  39.44 0.95  17.35 0.32
    MNet+CDT     3.45 0.38  24.55 2.09   9.38 2.29  42.87 1.29  20.06 1.36
    WPZ          2.91 0.24  20.50 0.82   6.23 0.43  34.06 1.05  15.93 0.26
    WPZ+CDT      4.11 0.64  24.01 1.47   8.78 1.75  42.11 1.90  19.76 1.34
    TapNet       3.30 0.47  19.00 0.79   8.32 0.54  28.66 3.46  14.82 1.06
    TapNet+CDT   3.40 0.44  22.50 2.15  11.51 1.66  41.60 1.11  19.75 1.02
    MNet+TLDT    3.95 0.39  25.56 1.93  22.07 1.06  42.16 2.66  23.43 1.30
    WPZ+TLDT     5.74 0.74  27.67 1.69  18.91 2.60  38.47 7.98  22.70 2.84
    TapNet+TLDT  5.74 0.79  27.94 1.42  18.27 1.91  43.05 1.70  23.75 1.04
    """,
    5: """
    LSTM+CRF     4.35 0.09   4.79 0.22   4.81 1.07  11.06 0.31   6.25 0.25
    SpanNER      4.74 0.78  16.38 7.30   9.66 0.31  39.59 2.24  17.59 1.88
    MNet         3.80 0.82  18.45 2.78   9.58 1.23  40.70 4.86  18.13 1.61
    MNet+CDT     6.17 0.63  20.58 3.70  14.62 1.93  48.87 4.19  22.56 1.14
    WPZ          2.77 0.34  17.03 3.28   9.41 0.82  28.84 3.91  14.51 0.92
    WPZ+CDT      2.20 1.17  19.69 2.96  17.45 1.92  37.65 3.84  19.25 1.84
    TapNet       3.04 0.56  14.37 1.69  10.85 0.96  31.69 2.40  14.99 0.26
    TapNet+CDT   5.34 1.60  22.12 2.46  15.66 2.66  40.46 4.45  20.89 0.88
    MNet+TLDT    8.26 1.65  27.93 1.74  31.03 3.07  49.31 4.99  29.13 1.90
    WPZ+TLDT    10.14 1.60  24.42 3.13  30.65 1.92  44.02 1.65  27.30 1.26
    TapNet+TLDT  6.66 0.88  29.08 2.70  30.41 3.31  45.95 1.83  28.02 0.92
    """,
}
# At 1 shot, then at 5.
_TABLE_2 = """
    MNet+LIP     22.08 1.45  26.78 1.96
    MNet+LUR     18.29 1.71  24.11 2.08
    MNet+TLDT    23.43 1.30  29.13 1.90
    WPZ+LIP      21.86 1.24  21.60 2.10
    WPZ+LUR      20.27 3.29  23.40 1.52
    WPZ+TLDT     22.70 2.84  27.30 1.26
    TapNet+LIP   21.75 0.74  21.82 0.54
    TapNet+LUR   20.47 0.70  23.95 2.70
    TapNet+TLDT  23.75 1.04  28.02 0.92
"""


def _parse(text: str) -> dict[str, list[Number]]:
    return {
        label: [Number(float(mean), float(sd)) for mean, sd in zip(cells[::2], cells[1::2], strict=True)]
        for label, *cells in map(str.split, text.strip().splitlines())
    }


TABLE_1 = {shots: _parse(text) for shots, text in _TABLE_1.items()}
TABLE_2 = _parse(_TABLE_2)
TABLE_3 = {
    "parameter+gradient": 18.76,
    "parameter+distance": 20.47,
    "gradient+distance": 24.59,
    "parameter+gradient+distance": 29.32,
}
TABLE_4 = {
    "CDT-adapt (1 step)": 19.79,
    "LIP": 21.82,
    "FixedL&W (1 step)": 15.62,
    "LUR": 23.95,
    "CDT-adapt (best step count)": 24.43,
    "FixedL&W (best step count)": 21.75,
    "TLDT": 28.57,
}
MATCHING_BANDS = {"TLDT": 57, "CDT": 43, "cells": 81}

# What a sweep may fix or search without leaving the paper's setting: its rows and its own grid.
_WITHIN_SETTING = {"preset", "precision", "shots", "system", "emission", "transition", "features", "steps"}
_WITHIN_SETTING |= {"J", "delta", "eta", "alpha", "encoder_rate", "fit_rate", "fit_steps", "spare_domains"}


def mean_of(label: str, shots: int) -> float:
    """A row's mean F1. A label that is in two tables has the same score in both."""
    if label in TABLE_1[shots]:
        return TABLE_1[shots][label][-1].value
    if label in TABLE_2:
        return TABLE_2[label][(1, 5).index(shots)].value
    return (TABLE_3 | TABLE_4)[label]


def heading(results: Results) -> str:
    """What stands over the paper's figures."""
    return "Paper (other episodes)" if results.plan.benchmark == "paper" else "Paper (other data)"


def departures(results: Results) -> list[str]:
    """How the sweep differs from the preset `paper` on the paper's corpora. Empty if it does not."""
    plan, found = results.plan, []
    if plan.benchmark != "paper":
        found.append(f"the benchmark is {plan.benchmark}, not the paper's corpora")
    if any(arm.fixed.get("preset") != "paper" for arm in plan.arms.values()):
        found.append("the preset is not “paper”")
    elif (
        changed := {name for arm in plan.arms.values() for name in (*arm.fixed, *arm.space)} - _WITHIN_SETTING
    ):
        found.append(f"the sweep sets {', '.join(sorted(changed))} itself")
    return found
