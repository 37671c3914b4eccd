"""Decides a claim that consists of several comparisons, for any study.

A claim holds if every comparison is significant. That needs no correction, since a false claim would
have to get its one false comparison through (an intersection-union test). Short of that, comparisons
are judged with Holm's correction, and one that is contradicted sinks the claim. So a given claim gets
a wrong verdict at most 5% of the time. Nothing is corrected across claims, and "inconclusive" is no
evidence against one.
"""

import math
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from analysis.inference import ALPHA, Bootstrap, Estimate, holm

MOST_SEEDS = 1000


class Verdict(StrEnum):
    """What the evidence says of a claim, or of one of its comparisons."""

    HOLDS = "holds"
    FAILS = "does not hold"
    INCONCLUSIVE = "inconclusive"
    NOT_RUN = "not run"


@dataclass(frozen=True, kw_only=True)
class Evidence:
    """A difference that is claimed to be above `margin`."""

    label: str
    difference: Estimate | Bootstrap | None
    margin: float = 0.0
    final: bool = True
    """False while trials may still change it. Testing at every look would inflate the error rate."""
    published: float | None = None
    budgets: tuple[int, int] | None = None
    """How many configurations each side was chosen from."""

    @property
    def is_unequal(self) -> bool:
        """Whether one side had more tuning, which favours it."""
        return self.budgets is not None and self.budgets[0] != self.budgets[1]


@dataclass(frozen=True, kw_only=True)
class Finding:
    """One comparison's test and verdict."""

    evidence: Evidence
    p: float | None
    p_adjusted: float | None
    verdict: Verdict


@dataclass(frozen=True, kw_only=True)
class Judgement:
    """A claim's verdict, with the findings behind it."""

    findings: list[Finding]

    @property
    def verdict(self) -> Verdict:
        """That of all the findings if they agree. One that is contradicted fails the claim."""
        verdicts = {finding.verdict for finding in self.findings}
        if Verdict.FAILS in verdicts:
            return Verdict.FAILS
        return verdicts.pop() if len(verdicts) == 1 else Verdict.INCONCLUSIVE

    @property
    def reason(self) -> str:
        """What became of the comparisons, as in "2 confirmed, 1 unclear"."""
        states = [_state(finding) for finding in self.findings]
        counted = ", ".join(f"{states.count(state)} {state}" for state in sorted(set(states)))
        unequal = sum(finding.evidence.is_unequal for finding in self.findings)
        return f"{counted}; unequal tuning in {unequal}" if unequal else counted

    def seeds_needed(self) -> float | None:
        """How many more seeds would decide it, if the differences stayed as they are.

        Infinite if the episodes alone leave it open. None if it is decided, or lacks more than seeds.
        """
        evidence = [finding.evidence for finding in self.findings]
        gaps = [each.difference for each in evidence if isinstance(each.difference, Estimate)]
        is_testable = len(gaps) == len(evidence) and all(finding.p is not None for finding in self.findings)
        if self.verdict is not Verdict.INCONCLUSIVE or not is_testable:
            return None

        def is_decided(extra: int) -> bool:
            pairs = zip(evidence, gaps, strict=True)
            later = [replace(each, difference=gap.with_more_seeds(extra)) for each, gap in pairs]
            return judge(later).verdict is not Verdict.INCONCLUSIVE

        extra = bisect_left(range(MOST_SEEDS + 1), True, key=is_decided)
        return extra if extra <= MOST_SEEDS else math.inf


def judge(evidence: Sequence[Evidence]) -> Judgement:
    """Decide a claim. It holds if every comparison is confirmed, and fails if any is contradicted.

    Args:
        evidence: The comparisons that the claim asserts. One without a `difference` has not run.

    Returns:
        The claim's verdict, and a finding for each comparison, in the same order.
    """
    p_values = [e.difference.p_value(e.margin) if e.difference and e.final else None for e in evidence]
    all_pass = all(_verdict(each, p) is Verdict.HOLDS for each, p in zip(evidence, p_values, strict=True))
    findings = [
        Finding(evidence=each, p=p, p_adjusted=adjusted, verdict=_verdict(each, p if all_pass else adjusted))
        for each, p, adjusted in zip(evidence, p_values, holm(p_values), strict=True)
    ]
    return Judgement(findings=findings)


def _verdict(evidence: Evidence, p: float | None) -> Verdict:
    if evidence.difference is None:
        return Verdict.NOT_RUN
    if p is None or p >= ALPHA:
        return Verdict.INCONCLUSIVE
    return Verdict.HOLDS if evidence.difference.mean > evidence.margin else Verdict.FAILS


def _state(finding: Finding) -> str:
    if finding.verdict is not Verdict.INCONCLUSIVE:
        return {Verdict.HOLDS: "confirmed", Verdict.FAILS: "contradicted"}.get(finding.verdict, "not run")
    if not finding.evidence.final:
        return "unfinished"
    return "with one seed" if finding.p_adjusted is None else "unclear"
