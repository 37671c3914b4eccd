"""Where `--until-decided` puts its seeds."""

from analysis.open_claims import more_seeds
from analysis.selection import Results
from tests.analysis.simulated import arm, write

LOOKS = [3, 6, 12]


def given(results, cap=12, arms=None):
    """By arm, the seeds that it is to have."""
    found = more_seeds(results, arms or list(results.plan.arms), cap).seeds
    return {
        a: n
        for (key, _), n in found.items()
        for a in results.plan.arms
        if key in results.scoreboard.arm_keys(a)
    }


def test_only_the_sides_of_open_claims_get_the_next_look(tmp_path):
    arms = {name: arm({"transition": name}) for name in ("tldt", "none", "lip")}
    levels = {"tldt": 90, "none": 10, "lip": 90}
    results = Results(write(tmp_path, arms, lambda c, *_: levels[c["transition"]], seed_sd=1.5, looks=LOOKS))
    assert given(results) == {"tldt": 6, "lip": 6}
    assert given(results, cap=5) == given(results, arms=["tldt", "none"]) == {}


def test_the_comparison_that_may_sink_a_claim_goes_first(tmp_path):
    arms = {
        f"{e}+{t}": arm({"emission": e, "transition": t}) for e in ("mnet", "wpz") for t in ("tldt", "lip")
    }
    write(tmp_path, arms, seed_sd=3, looks=LOOKS, rng_seed=3)
    results = Results(tmp_path)
    gaps = {
        e: results.select(f"{e}+tldt").test_f1 - results.select(f"{e}+lip").test_f1 for e in ("mnet", "wpz")
    }
    worst = min(gaps, key=gaps.get)
    assert gaps[worst] < 0 and given(results) == {f"{worst}+tldt": 6, f"{worst}+lip": 6}


def test_an_own_method_is_weighed_against_the_best(tmp_path):
    levels = {"tldt": 50, "mine": 50, "poor": 10}
    arms = {name: arm({"transition": name}) for name in levels}
    results = Results(write(tmp_path, arms, lambda c, *_: levels[c["transition"]], seed_sd=1.5, looks=LOOKS))
    assert given(results) == {"tldt": 6, "mine": 6}
