"""The section that gives each of the paper's claims its verdict."""

from collections import Counter
from typing import NamedTuple

from analysis.comparison import difference
from analysis.fewshot import bands, published
from analysis.fewshot.claims import Contrast, claims
from analysis.fewshot.rows import Sources
from analysis.report.blocks import Badge, Block, Cell, Column, Notice, Number, Section, Table
from analysis.report.sections.scores import p_cell, signed
from analysis.verdicts import Evidence, Judgement, Verdict, judge

_BADGES = {
    Verdict.HOLDS: Badge(Verdict.HOLDS, "good"),
    Verdict.FAILS: Badge(Verdict.FAILS, "bad"),
    Verdict.INCONCLUSIVE: Badge(Verdict.INCONCLUSIVE, "unsure"),
    Verdict.NOT_RUN: Badge(Verdict.NOT_RUN),
}


class Judged(NamedTuple):
    place: str
    text: str
    judgement: Judgement


def judge_claims(sources: Sources, pairs: list[bands.Pair]) -> list[Judged]:
    judged = [
        Judged(claim.place, claim.text, judge([_evidence(sources, each) for each in claim.contrasts]))
        for claim in claims(sources.results.plan.folds)
    ]
    text = "TLDT's transitions match the true ones in more cells than CDT's"
    return [*judged, Judged("Figure 5", text, judge([bands.evidence(pairs, sources.results.plan.folds)]))]


def section(sources: Sources, pairs: list[bands.Pair]) -> Section:
    judged = judge_claims(sources, pairs)
    if departures := published.departures(sources.results):
        scope = (
            "These verdicts are about this setting, and can neither reproduce nor refute the paper: "
            f"{'; '.join(departures)}."
        )
    else:
        scope = (
            "This sweep ran the preset “paper” on the paper's corpora, so a claim that holds is reproduced "
            "and one that does not is refuted, on newly drawn episodes."
        )
    tally = Counter(each.judgement.verdict for each in judged)
    counted = ", ".join(f"{verdict}: {tally[verdict]}" for verdict in Verdict if tally[verdict])
    summary = Table(
        name="claims",
        title=f"The paper's {len(judged)} claims in this setting ({counted})",
        columns=[
            *(Column("#"), Column("From"), Column("Claim", wrap=True), Column("Verdict")),
            *(Column("Gain measured"), Column("Comparisons")),
        ],
        rows=[
            [number, place, text, _BADGES[judgement.verdict], _gains(judgement), judgement.reason]
            for number, (place, text, judgement) in enumerate(judged, 1)
        ],
        notes=[
            "A claim holds if every one of its paired tests confirms it (two-sided, 5%). It does not hold if "
            "any contradicts it after Holm's correction within the claim. Inconclusive is no evidence "
            "against it. Gains are in F1 points, and for Figure 5 in cells.",
            *(f"Figure 5: {pair.summary}" for pair in pairs[:1] if pair.has_both),
            scope,
        ],
        folded=tally[Verdict.NOT_RUN] == len(judged),
    )
    blocks: list[Block] = [Notice(scope), summary]
    details = _comparisons(judged, published.heading(sources.results))
    return Section("Claims", [*blocks, details] if details.rows else blocks)


def _evidence(sources: Sources, contrast: Contrast) -> Evidence:
    better, worse, margin, fold = contrast
    first, second, gap = sources[better], sources[worse], None
    if first and second:
        sides = first.selection.trials, second.selection.trials
        gap = difference(sources.results, *sides, "test", folds=None if fold is None else [fold])
    shots = int(better.parameters["shots"])
    in_paper: float | None = None
    if fold is None:
        in_paper = published.mean_of(better.label, shots) - published.mean_of(worse.label, shots)
    elif sources.results.plan.benchmark == "paper":
        column, table = list(published.DOMAINS.values()).index(fold), published.TABLE_1[shots]
        in_paper = table[better.label][column].value - table[worse.label][column].value
    return Evidence(
        label=f"{better.label} − {worse.label}" + (f" on {fold}" if fold else ""),
        difference=gap,
        margin=margin,
        final=all(source and source.selection.complete for source in (first, second)),
        published=in_paper,
    )


def _gains(judgement: Judgement) -> str | None:
    gains = sorted(each.evidence.difference.mean for each in judgement.findings if each.evidence.difference)
    ends = dict.fromkeys(Number(gain, digits=1, signed=True).main for gain in gains[:1] + gains[-1:])
    return " to ".join(ends) or None


def _comparisons(judged: list[Judged], heading: str) -> Table:
    rows: list[list[Cell]] = []
    for number, claim in enumerate(judged, 1):
        for finding in claim.judgement.findings:
            each = finding.evidence
            if each.difference:
                rows.append(
                    [
                        *(number, each.label, signed(each.difference), Number(each.margin)),
                        *(each.difference.seeds, p_cell(finding.p), p_cell(finding.p_adjusted)),
                        _BADGES[finding.verdict],
                        None if each.published is None else Number(each.published, signed=True),
                    ]
                )
    names = ["Claim", "Comparison", "Difference", "Must exceed", "Seeds", "p", "p (Holm)", "Verdict"]
    return Table(
        name="comparisons",
        title="The paired tests behind the verdicts",
        columns=[*map(Column, names), Column(heading, quoted=True)],
        rows=rows,
        notes=[
            "Differences in reported test score, on the seeds that both rows have, with 95% intervals that "
            "are not corrected. A test needs two seeds, and both arms finished. The verdict goes by p if all "
            "of a claim's comparisons pass, and otherwise by Holm's p."
        ],
        folded=True,
    )
