"""A paper's claims with their verdicts, and the paired tests behind them."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from analysis.report.blocks import Cell, Column, Number, Table
from analysis.report.sections.paired import badge, caveats, p_cell, remark, signed
from analysis.verdicts import MOST_SEEDS, Judgement, Verdict


class JudgedClaim(NamedTuple):
    """A claim, where the paper makes it, and what this sweep says of it."""

    place: str
    text: str
    judgement: Judgement


def claim_tables(claims: Sequence[JudgedClaim], *, notes: Sequence[str], heading: str) -> list[Table]:
    """Tabulate the claims that ran.

    Args:
        claims: All of the paper's claims, which are numbered in this order.
        notes: Further notes under the verdicts.
        heading: The name of the column that quotes the paper's figures.

    Returns:
        The table `claims` with the verdicts, and `comparisons` with the tests. Empty if no claim ran.
    """
    tally = Counter(claim.judgement.verdict for claim in claims)
    if tally[Verdict.NOT_RUN] == len(claims):
        return []
    counted = ", ".join(f"{verdict}: {tally[verdict]}" for verdict in Verdict if tally[verdict])
    summary = Table(
        name="claims",
        title=f"The paper's {len(claims)} claims in this setting ({counted})",
        columns=[
            *(Column("#"), Column("From"), Column("Claim", wrap=True), Column("Verdict")),
            *(Column("Gain measured"), Column("Comparisons", wrap=True), Column("More seeds needed")),
        ],
        rows=[
            [
                number,
                place,
                text,
                badge(judgement.verdict),
                _gains(judgement),
                judgement.reason,
                _seeds(judgement),
            ]
            for number, (place, text, judgement) in enumerate(claims, 1)
            if judgement.verdict is not Verdict.NOT_RUN
        ],
        notes=[
            "A claim holds if every one of its paired tests confirms it (two-sided, 5%). It does not hold if "
            "any contradicts it after Holm's correction within the claim. Inconclusive is no evidence "
            "against it. The last column says how many more seeds would decide it, if the gains stayed as "
            "measured. Where even a thousand would not, a gain is within the episodes' own noise.",
            *caveats([each for claim in claims for each in claim.judgement.findings]),
            *notes,
        ],
    )
    tests = _comparisons(claims, heading)
    return [summary, tests] if tests.rows else [summary]


def _gains(judgement: Judgement) -> str | None:
    gains = sorted(each.evidence.difference.mean for each in judgement.findings if each.evidence.difference)
    ends = dict.fromkeys(Number(gain, digits=1, signed=True).main for gain in gains[:1] + gains[-1:])
    return " to ".join(ends) or None


def _seeds(judgement: Judgement) -> str:
    if (extra := judgement.seeds_needed()) is None:
        return ""
    return f"over {MOST_SEEDS:,}" if extra > MOST_SEEDS else str(extra)


def _comparisons(claims: Sequence[JudgedClaim], heading: str) -> Table:
    rows: list[list[Cell]] = [
        [
            *(number, each.label, signed(each.difference), Number(each.margin)),
            "" if each.obstacle else " against ".join(map(str, each.budgets or ())),
            *(
                each.difference.seeds if each.difference else None,
                p_cell(finding.p),
                p_cell(finding.p_adjusted),
            ),
            badge(finding.verdict),
            None if each.published is None else Number(each.published, signed=True),
            remark(each),
        ]
        for number, claim in enumerate(claims, 1)
        for finding in claim.judgement.findings
        if (each := finding.evidence).difference or each.obstacle
    ]
    names = [
        "Claim",
        "Comparison",
        "Difference",
        "Must exceed",
        "Configurations",
        "Seeds",
        "p",
        "p (Holm)",
        "Verdict",
    ]
    return Table(
        name="comparisons",
        title="The paired tests behind the verdicts",
        columns=[*map(Column, names), Column(heading, quoted=True), Column("Remark", wrap=True)],
        rows=rows,
        notes=[
            "Differences in test score, with 95% intervals that lack Holm's correction. A test needs "
            "both arms finished. The verdict goes by p if all of a claim's comparisons pass, and otherwise "
            "by Holm's p."
        ],
        folded=True,
    )
