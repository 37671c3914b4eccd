"""The section that gives each of the paper's claims its verdict."""

from dataclasses import replace

from analysis.comparison import weigh
from analysis.fewshot import bands, published
from analysis.fewshot.claims import Contrast, claims
from analysis.fewshot.rows import RowFinder
from analysis.report.blocks import Notice, Section
from analysis.report.sections.claims import JudgedClaim, claim_tables
from analysis.report.terms import PAPER
from analysis.verdicts import Evidence, judge


def judge_claims(sources: RowFinder, pairs: list[bands.MethodPair]) -> list[JudgedClaim]:
    """Every claim with its verdict, that of Figure 5 last."""
    folds = sources.results.plan.folds
    judged = [
        JudgedClaim(claim.place, claim.text, judge([_evidence(sources, each) for each in claim.contrasts]))
        for claim in claims(folds)
    ]
    text = "TLDT's transitions match the true ones in more cells than CDT's"
    return [*judged, JudgedClaim("Figure 5", text, judge([bands.evidence(pairs, sources.results)]))]


def section(sources: RowFinder, pairs: list[bands.MethodPair]) -> Section:
    """The verdicts, under a notice of whether they bear on the paper."""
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
    notes = [
        "A test uses the seeds that both rows have, and needs two. Rows that tried other values of a shared "
        "parameter are compared at those that both tried. Gains are in F1 points, and for Figure 5 in cells.",
        *(f"Figure 5: {pair.summary}" for pair in pairs[:1] if pair.has_both),
        scope,
    ]
    heading = published.heading(sources.results)
    tables = claim_tables(judge_claims(sources, pairs), notes=notes, heading=heading)
    return Section("Claims", [f"“The paper” is {PAPER}.", Notice(scope), *tables] if tables else [])


def _evidence(sources: RowFinder, contrast: Contrast) -> Evidence:
    better, worse, margin, fold = contrast
    if (first := sources[better]) is None or (second := sources[worse]) is None:
        return Evidence(label=f"{better.label} − {worse.label}", difference=None)
    shots = int(better.parameters["shots"])
    in_paper: float | None = None
    if fold is None:
        in_paper = published.mean_of(better.label, shots) - published.mean_of(worse.label, shots)
    elif sources.results.plan.benchmark == "paper":
        column, table = list(published.DOMAINS.values()).index(fold), published.TABLE_1[shots]
        in_paper = table[better.label][column].value - table[worse.label][column].value
    return replace(weigh(first.side, second.side, margin=margin, fold=fold), published=in_paper)
