import os
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from tests.sweep import toy as script
from tests.sweep.harness import Toy
from tldt.core.errors import UserError
from tldt.sweep.ledger.store import Ledger, LedgerError
from tldt.sweep.search.records import Configuration


@pytest.fixture
def toy(tmp_path):
    toy = Toy(tmp_path)
    toy.simulate(configs=1, seeds=1)
    return toy


def test_the_plan_and_outcomes_come_back(toy):
    with Ledger(toy.folder) as ledger:
        plan, trial = ledger.plan(), toy.committed()[0]
        assert plan.arms["main"].space == script.sweep.space
        assert (plan.notes, plan.description) == (["toy data"], {"sentences": 3})
        assert ledger.outcome(trial.id).curves["loss"] == [(0, 2.0), (1, 1.0)]
        assert ledger.outcome(trial.id).details == {}
        assert ledger.outcome(trial.id, details=True).details == {"errors": ["one"]}


def test_a_key_is_a_hash_of_every_parameter_in_any_order(toy):
    study = script.ToyStudy(benchmark=str(toy.benchmark))
    study.prepare(config := study.resolve({}))
    assert Configuration.of(study, dict(reversed(config.items()))).key == Configuration.of(study, config).key
    assert len({Configuration.of(study, config | {name: 7}).key for name in ("x", "rate")}) == 2


def test_a_success_is_never_overwritten(toy):
    before = toy.committed()
    with Ledger(toy.folder) as ledger, pytest.raises(sqlite3.IntegrityError):
        ledger.commit(replace(before[0], error="late"), None)
    assert toy.committed() == before


def test_a_full_disk_undoes_the_whole_commit(toy):
    before = toy.committed()
    trial = replace(before[0], id=before[0].id._replace(seed=5))
    with Ledger(toy.folder) as ledger:
        outcome = replace(ledger.outcome(before[0].id), details={"noise": os.urandom(50_000).hex()})
        ledger.db.execute("PRAGMA max_page_count = 1")  # SQLite then reports a full disk.
        with pytest.raises(LedgerError, match="disk is full"):
            ledger.commit(trial, outcome)
    assert toy.committed() == before
    with Ledger(toy.folder) as ledger:
        ledger.commit(trial, outcome)
        assert ledger.outcome(trial.id, details=True) == outcome


def test_another_format_and_a_damaged_file_are_refused(toy):
    with closing(sqlite3.connect(toy.folder / "ledger.db")) as db:
        db.execute("PRAGMA user_version = 99")
    with pytest.raises(UserError, match="format 99"):
        Ledger(toy.folder)
    (toy.folder / "ledger.db").write_text("not a database, though it is long enough to pass for one")
    with pytest.raises(UserError, match="not a database"):
        Ledger(toy.folder)
