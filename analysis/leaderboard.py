"""The leaderboard with intervals, and the configurations that cannot be told from the best.

Only validation scores are read. The leader is known only after the fact, so each of K configurations
is in effect tested against all K - 1 others: it is ruled out if it trails the leader in a one-sided
paired test at 0.05 / (K - 1). The truly best one then stays in the set at least 95% of the time.

An interval is for one configuration taken alone. The leader's is optimistic, since it was picked for
its score, and so is any whose checkpoint was chosen on the validation episodes.
"""

from dataclasses import dataclass, replace
from enum import StrEnum
from statistics import fmean

from analysis.comparison import difference, mean_score
from analysis.inference import ALPHA, Estimate
from analysis.selection import Entry, Results


class Standing(StrEnum):
    """How a configuration compares with the leader."""

    BEST = "best"
    TIED = "tied"
    WORSE = "worse"
    UNKNOWN = "unknown"
    """It trails on its only seed, and no other trial shows how much seeds matter."""


@dataclass(frozen=True, kw_only=True)
class Ranked:
    """A leaderboard's entry, with its interval and standing."""

    entry: Entry
    score: Estimate
    standing: Standing

    @property
    def may_be_best(self) -> bool:
        """Whether the tests failed to rule it out."""
        return self.standing is not Standing.WORSE


def rank(results: Results, arm: str | None = None) -> list[Ranked]:
    """Best first. A configuration that lacks a fold or a tuning seed, for whatever reason, is left out."""
    entries = results.leaderboard(arm)
    ranked = []
    for entry in entries:
        score = mean_score(results, entry.trials, "validation")
        gap = difference(results, entries[0].trials, entry.trials, "validation")
        assert score and gap, "an entry has every fold"
        if metric := results.plan.description.get("tested_metric"):
            # The study's ranking score includes a penalty, so the test uses the metric without it.
            leading, own = (fmean(t.metrics[metric] for t in each.trials) for each in (entries[0], entry))
            gap = replace(gap, mean=leading - own)
        standing = Standing.BEST if entry is entries[0] else standing_of(gap, len(entries))
        if standing is Standing.UNKNOWN and not needs_seeds(results):
            standing = Standing.WORSE
        ranked.append(Ranked(entry=entry, score=score, standing=standing))
    return ranked


def summary(ranked: list[Ranked], results: Results) -> str:
    """What a leaderboard that is not empty shows, in a sentence or two."""
    others = ranked[1:]
    tied = sum(each.standing is Standing.TIED for each in others)
    if ranked[0].score.seed_part is None and needs_seeds(results):
        caveat = "With one seed, seed variance is unknown, so the intervals cover the episodes alone."
        return caveat + " “Unknown” is behind on this seed, which another seed might reverse." * bool(others)
    if not others:
        return "Only one configuration has a score on every fold."
    is_borrowed = ranked[0].score.seeds == 1 and needs_seeds(results)
    borrowed = " One tuning seed can rule out little: --tuning-seeds 2 would tell more apart." * is_borrowed
    return f"Cannot be told from the best: {tied} of {len(others)} other configurations.{borrowed}"


def needs_seeds(results: Results) -> bool:
    """False for a study that trains nothing at random, whose one seed therefore says all."""
    return bool(results.plan.description.get("needs_seeds", True))


def standing_of(gap: Estimate, configurations: int) -> Standing:
    """The standing of a configuration that trails the leader by `gap`, among `configurations` in all."""
    # Doubled because the test is one-sided, and capped so that it is as strict as the 95% intervals.
    interval = gap.interval(min(ALPHA, 2 * ALPHA / max(configurations - 1, 1)))
    if interval and interval[0] <= 1e-9:
        return Standing.TIED
    return Standing.WORSE if gap.seed_part else Standing.UNKNOWN
