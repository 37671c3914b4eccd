"""A damaged ledger is named as such, changes no score, and is repaired by running the sweep again."""

import random
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from analysis.selection import Results
from tests.sweep.harness import Toy
from tldt.cli.main import main
from tldt.core.errors import UserError
from tldt.sweep.ledger.repair import repair
from tldt.sweep.ledger.store import Ledger

RELEASED = Path(__file__).parents[1] / "compatibility/version_1"


def content(folder):
    results = Results(folder)
    with Ledger(folder) as ledger:
        outcomes = {id: ledger.outcome(id, details=True) for id, t in results.trials.items() if not t.error}
    return results.plan, results.proposals, results.trials, outcomes


@pytest.fixture
def toy(tmp_path):
    toy = Toy(tmp_path)
    toy.simulate(configs=6, seeds=3)
    return toy


def test_no_flipped_bit_gives_a_traceback_or_changes_a_score(toy):
    path, expected = toy.folder / "ledger.db", content(toy.folder)
    original, rng, refused = path.read_bytes(), random.Random(0), 0
    for _ in range(1000):
        flipped = bytearray(original)
        flipped[rng.randrange(len(flipped))] ^= 1 << rng.randrange(8)
        path.write_bytes(flipped)
        try:
            assert content(toy.folder) == expected
        except UserError as error:
            assert str(path) in str(error)
            refused += 1
            try:
                repair(toy.folder)
            except UserError:
                continue  # Its header or its schema is gone.
            _, _, trials, outcomes = content(toy.folder)
            assert all(expected[2][id] == trials[id] and expected[3][id] == outcomes[id] for id in trials)
    assert refused > 100


def test_a_damaged_trial_is_named_and_only_it_runs_again(toy, capsys):
    before, victim = toy.scores(), toy.committed()[3]
    with closing(sqlite3.connect(toy.folder / "ledger.db")) as db, db:
        db.execute("UPDATE trials SET summary = replace(summary, '50.0', '58.0') WHERE number = 4")
    assert main(["best", str(toy.folder)]) == 2
    assert f"fold {victim.id.fold}, seed {victim.id.seed}" in capsys.readouterr().err
    started = len(toy.events("run"))
    assert toy.run("--configs=6", "--seeds=3", "--no-mlflow", "--max-concurrent=1") == 0
    assert (toy.scores(), len(toy.events("run")) - started) == (before, 1)
    assert "ledger.db.damaged-1" in toy.output and (toy.folder / "ledger.db.damaged-1").is_file()


@pytest.mark.parametrize("sample", ["version_1", "version_1/custom", "version_2/crosslingual"])
def test_a_released_ledger_is_rewritten_and_loses_nothing(sample, tmp_path):
    shutil.copy(RELEASED.parent / sample / "ledger.db", tmp_path)
    before = content(tmp_path)
    assert "upgraded" in repair(tmp_path)[0]
    assert (repair(tmp_path), content(tmp_path)) == ([], before)
