"""The demo sweeps of both releases, which got wrong verdicts and an unordered leaderboard from them."""

import json

import pytest

from analysis.fewshot import bands, findings
from analysis.fewshot.rows import RowFinder
from analysis.selection import Results
from tests.compatibility.samples import HERE
from tldt.cli.main import main


def test_no_test_is_between_unlike_rates():
    results = Results(HERE / "version_2/demo")
    sources = RowFinder(results)
    claims = findings.judge_claims(sources, bands.pairs(sources))
    evidence = {f.evidence.label: f.evidence for claim in claims for f in claim.judgement.findings}
    for each in (each for each in evidence.values() if each.difference):
        assert abs(each.difference.mean) < 8 or "cells" in each.label
        assert (
            len({results.config(trial.config_key)["eta"] for trial in each.trials}) == 1
            or not each.matched_at
        )
    assert evidence["TapNet+TLDT − TapNet+CDT"].obstacle == "eta is 0.001 or 0.01 against 0.1"
    assert evidence["MNet+TLDT − MNet+CDT"].matched_at == "eta=0.01"


@pytest.mark.parametrize("version", ["version_1", "version_2"])
def test_the_leaderboard_is_in_order_and_rules_out_what_is_far_behind(version, capsys):
    assert main(["best", str(HERE / version / "demo"), "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert answer["at_edge"] == ["eta"]
    best, *board = answer["leaderboard"]
    assert (best["gap"], best["p_value"]) == (0, None)
    assert [row["p_value"] for row in board] == sorted((row["p_value"] for row in board), reverse=True)
    assert all((row["standing"] == "worse") == (row["p_value"] < 0.05) for row in board)
    assert {row["standing"] for row in board if row["gap"] > 12} == {"worse"}
    assert {row["standing"] for row in board if row["gap"] < 1} == {"tied"}
