"""The paper's tables, claims and Figure 5, on ledgers whose truth is known."""

from statistics import fmean, stdev

import numpy as np
import pytest

from analysis.fewshot import bands, findings, published, rows, tables
from analysis.fewshot.rows import RowFinder, crf
from analysis.report.blocks import Table
from analysis.selection import Results
from analysis.verdicts import Verdict
from tests.analysis.simulated import TAGS, ablation_arms, arm, diagnostics, write
from tldt.cli.sweeps.script import find_script, load_sweep
from tldt.fewshot.config import resolve


def _tables(folder) -> dict[str, dict[str, list]]:
    blocks = tables.section(RowFinder(Results(folder))).blocks
    return {each.name: {row[0]: row[1:] for row in each.rows} for each in blocks if isinstance(each, Table)}


def _verdicts(folder) -> dict[str, Verdict]:
    sources = RowFinder(Results(folder))
    return {
        each.text: each.judgement.verdict for each in findings.judge_claims(sources, bands.pairs(sources))
    }


def _as_the_paper_says(config, fold, split):
    if config["system"] != "crf":
        return 5
    return {"tldt": 45 if config["features"] == "all" else 30, "lip": 30, "lur": 30}.get(
        config["transition"], 15
    )


def test_the_published_tables_agree_with_themselves():
    for shots, table in published.TABLE_1.items():
        assert list(table) == [row.label for row in rows.table_1(shots)]
        for label, (*domains, mean) in table.items():
            assert fmean(each.value for each in domains) == pytest.approx(mean.value, abs=0.011), label
            if label in published.TABLE_2:
                assert published.TABLE_2[label][shots == 5] == mean


def test_every_cell_is_filled_and_every_claim_holds_when_the_paper_is_right(tmp_path):
    write(tmp_path, ablation_arms(), _as_the_paper_says, details=diagnostics)
    found = _tables(tmp_path)
    assert not any(None in row for table in found.values() for row in table.values())
    assert [round(row[0].value / 5) * 5 for row in found["table4"].values()] == [15, 30, 15, 30, 15, 15, 45]
    assert [round(row[0].value / 5) * 5 for row in found["table3"].values()] == [30, 30, 30, 45]
    assert set(_verdicts(tmp_path).values()) == {Verdict.HOLDS}


def test_the_ablation_sweep_has_one_whole_arm_for_each_row(tmp_path):
    layered = load_sweep(find_script("ablations")).layered_arms({})
    arms = {
        name: arm(dict(each.fixed), **{key: choice.values[-1:] for key, choice in each.space.items()})
        for name, each in layered.items()
    }
    sources = RowFinder(Results(write(tmp_path, arms, resolve=resolve, seeds=1, tuning_seeds=1)))
    every = [row for shots in (1, 5) for row in (*rows.table_1(shots), *rows.table_2(shots))]
    found = {row.values: sources[row].selection.arm for row in (*every, *rows.TABLE_3, *rows.TABLE_4)}
    assert sorted(found.values()) == sorted(arms)
    assert found[rows.LIP.values] == "5shot/tapnet+lip/alpha=0.1"


def test_verdicts_follow_the_scores(tmp_path):
    def truth(config, fold, split):
        return {"tldt": 30, "cdt": 30, "lip": 40, "none": 15}.get(config["transition"], 20)

    arms = {name: each for name, each in ablation_arms().items() if each.fixed.get("shots") == 5}
    verdicts = _verdicts(write(tmp_path, arms, truth))
    assert verdicts["5-shot: TLDT beats each emission used alone"] is Verdict.HOLDS
    assert verdicts["5-shot: TLDT beats CDT, with each emission"] is Verdict.NEGLIGIBLE
    assert verdicts["5-shot: TLDT's gain over CDT is at least 6.47"] is Verdict.FAILS
    assert verdicts["5-shot: the update rule helps (TLDT beats LIP)"] is Verdict.FAILS
    assert verdicts["1-shot: TLDT beats CDT, with each emission"] is Verdict.NOT_RUN


@pytest.mark.parametrize(
    "state",
    [
        {"seeds": 1, "tuning_seeds": 1},
        {"seeds": 4, "runs": lambda name, config, trial: trial.seed < 3},
    ],
    ids=["one seed", "unfinished"],
)
def test_no_verdict_comes_too_early(tmp_path, state):
    write(tmp_path, ablation_arms(), _as_the_paper_says, details=diagnostics, **state)
    assert set(_verdicts(tmp_path).values()) == {Verdict.INCONCLUSIVE}


def test_a_cell_is_each_folds_own_choice_on_validation_within_its_row(tmp_path):
    def truth(config, fold, split):
        is_chosen = config["J"] == {"one": 1, "two": 3}[fold]
        level = 20 * (config["emission"] == "mnet")
        return level + (40 if is_chosen == (split == "validation") else 20)

    write(tmp_path, {"main": arm(emission=("mnet", "wpz"), J=(1, 3))}, truth)
    table = _tables(tmp_path)["table1-5shot"]
    results = Results(tmp_path)
    chosen = [
        trial
        for trial in results.trials.values()
        if {"emission": "wpz", "J": {"one": 1, "two": 3}[trial.id.fold]}.items()
        <= results.config(trial.id.config_key).items()
    ]
    by_seed = [fmean(each.metrics["test_f1"] for each in chosen if each.id.seed == seed) for seed in range(3)]
    cell = table["WPZ+TLDT"][2]
    assert (cell.value, cell.spread) == pytest.approx((fmean(by_seed), stdev(by_seed)))
    assert cell.value < 25 and cell.mark == "†"
    assert not {"TapNet+TLDT", "WPZ+CDT"} & table.keys()


def test_rows_take_the_arm_that_is_about_them(tmp_path):
    lip = {"emission": "tapnet", "transition": "lip"}
    arms = {"pinned": arm(lip | {"alpha": 0.1}), "tuned": arm(lip | {"shots": 5}, alpha=(0.01, 0.1))}
    sources = RowFinder(Results(write(tmp_path / "both", arms)))
    assert sources[rows.LIP].selection.arm == "pinned"
    assert sources[crf(5, "tapnet", "lip")].selection.arm == "tuned"
    waiting = RowFinder(Results(write(tmp_path / "waiting", arms, not_started=("tuned",))))
    assert waiting[crf(5, "tapnet", "lip")] is None


def test_an_addition_to_a_method_does_not_fill_the_papers_row(tmp_path):
    arms = {"a": arm(recall_cost=(0.0, 1.5)), "b": arm({"transition": "cdt", "constrained": True})}
    sources = RowFinder(
        Results(write(tmp_path, arms, lambda config, *_: 30 + 9 * config.get("recall_cost", 0)))
    )
    assert {
        each.config["recall_cost"] for each in sources[crf(5, "wpz", "tldt")].selection.folds.values()
    } == {0}
    assert sources[crf(5, "wpz", "cdt")] is None


@pytest.mark.parametrize(
    ("benchmark", "fixed", "can_reproduce"),
    [
        ("paper", {"preset": "paper"}, True),
        ("open", {"preset": "paper"}, False),
        ("paper", {}, False),
        ("paper", {"preset": "paper", "updates": 10}, False),
    ],
)
def test_only_the_papers_setting_can_reproduce_or_refute(tmp_path, benchmark, fixed, can_reproduce):
    arms = {each: arm(fixed | {"shots": 1, "transition": each}) for each in ("cdt", "tldt")}
    results = Results(write(tmp_path, arms, benchmark=benchmark, folds=list(published.DOMAINS.values())))
    notice = findings.section(RowFinder(results), []).blocks[1]
    assert ("neither reproduce nor refute" not in notice.text) == can_reproduce
    assert (published.heading(results) == "Paper (other data)") == (benchmark == "open")


def test_bands_are_fifths_whose_edges_belong_above():
    assert bands.band(np.array([0, 0.19, 0.2, 3 / 5, 0.79, 1])).tolist() == [0, 0, 1, 3, 3, 4]


def test_figure_5_counts_matching_bands_in_rows_that_occur(tmp_path):
    arms = {each: arm({"transition": each}) for each in ("cdt", "tldt")}
    (pair,) = bands.pairs(RowFinder(Results(write(tmp_path, arms, details=diagnostics))))
    found, seen = pair.folds["one"], len(TAGS) - 1
    assert (found.cells, found.trivial) == (seen * len(TAGS), seen * (len(TAGS) - 1))
    assert set(found.counts("TLDT").values()) == {found.cells}
    assert set(found.counts("CDT").values()) == {found.trivial}
    gap = bands.evidence([pair], Results(tmp_path)).difference
    assert gap.mean == seen and gap.interval()[0] < seen, "equal counts are not certainty"
