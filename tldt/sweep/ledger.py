"""The sweep's record, in SQLite. Everything else, Optuna's study and MLflow's runs too, derives from it.

It uses a rollback journal, not a write-ahead log, so that it is one file to copy and works on
network file systems. Each write is one transaction, which a crash or a full disk undoes whole.
"""

import json
import sqlite3
import uuid
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Any, Self

from tldt.errors import UserError
from tldt.files import atomic_path
from tldt.sweep.plan import Plan, Search
from tldt.sweep.records import Configuration, Proposal, Trial, TrialId
from tldt.sweep.study import Outcome

FILE_NAME = "ledger.db"
FORMAT = 1
_SCHEMA = f"""
PRAGMA user_version = {FORMAT};
CREATE TABLE sweep (id TEXT NOT NULL, plan TEXT NOT NULL);
CREATE TABLE configurations (
    key TEXT PRIMARY KEY, config TEXT NOT NULL, data_hash TEXT NOT NULL, method_version INTEGER NOT NULL);
CREATE TABLE proposals (
    number INTEGER PRIMARY KEY, arm TEXT NOT NULL, fold TEXT NOT NULL, config_key TEXT NOT NULL,
    point TEXT NOT NULL, in_plan INTEGER NOT NULL, UNIQUE (arm, fold, config_key));
CREATE TABLE trials (
    number INTEGER PRIMARY KEY AUTOINCREMENT, config_key TEXT NOT NULL, fold TEXT NOT NULL,
    seed INTEGER NOT NULL, failed INTEGER NOT NULL, summary TEXT NOT NULL, outcome BLOB, details BLOB,
    UNIQUE (config_key, fold, seed));
"""
_ONE_TRIAL = "config_key = ? AND fold = ? AND seed = ?"


class LedgerError(UserError):
    """The ledger cannot be read or written, as when the disk is full."""


class Ledger:
    """A sweep's plan, proposals and finished trials, in one file."""

    def __init__(self, folder: Path | str) -> None:
        """Open the ledger of an existing sweep, which may be running."""
        self.folder = Path(folder).resolve()
        self._path = self.folder / FILE_NAME
        if not self._path.is_file():
            raise UserError(f"{folder} is not a sweep's folder: it has no {FILE_NAME}")
        with self._explained():
            self._db = sqlite3.connect(self._path, timeout=120)
        if (found := self._rows("PRAGMA user_version")[0][0]) != FORMAT:
            raise LedgerError(f"{self._path} has format {found}, and this version of tldt reads {FORMAT}")
        self.id: str = self._rows("SELECT id FROM sweep")[0][0]

    @classmethod
    def create(cls, folder: Path, plan: Plan) -> Self:
        """Open the ledger in `folder`, making it first if there is none."""
        if not (folder / FILE_NAME).exists():
            with atomic_path(folder / FILE_NAME) as scratch, closing(sqlite3.connect(":memory:")) as db:
                db.executescript(_SCHEMA)
                db.execute("INSERT INTO sweep VALUES (?, ?)", (uuid.uuid4().hex, json.dumps(plan.to_json())))
                db.commit()
                scratch.write_bytes(db.serialize())
        return cls(folder)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._db.close()

    def plan(self) -> Plan:
        """The plan of the sweep's latest run."""
        return Plan.from_json(json.loads(self._rows("SELECT plan FROM sweep")[0][0]))

    def configurations(self) -> dict[str, Configuration]:
        """All that were ever proposed, also under earlier plans, in that order."""
        return {
            key: Configuration(key=key, config=json.loads(config), data_hash=data, method_version=version)
            for key, config, data, version in self._rows("SELECT * FROM configurations ORDER BY rowid")
        }

    def proposals(self, *, earlier_plans: bool = False) -> dict[Search, list[Proposal]]:
        """Each search's proposals, in order."""
        query = "SELECT arm, fold, config_key, point FROM proposals WHERE in_plan OR ? ORDER BY number"
        rows = self._rows(query, earlier_plans)
        configurations = self.configurations()
        found: dict[Search, list[Proposal]] = {}
        for arm, fold, key, point in rows:
            found.setdefault(Search(arm, fold), []).append(Proposal(configurations[key], json.loads(point)))
        return found

    def trials(self, *, after: int = 0) -> dict[int, Trial]:
        """Finished trials, also those of earlier plans, by their number in the order of commits."""
        query = "SELECT number, config_key, fold, seed, summary FROM trials WHERE number > ? ORDER BY number"
        return {
            number: Trial(id=TrialId(key, fold, seed), **json.loads(summary))
            for number, key, fold, seed, summary in self._rows(query, after)
        }

    def outcome(self, trial: TrialId, *, details: bool = False) -> Outcome:
        """What a successful trial returned. Its `details` are empty unless asked for."""
        query = f"SELECT outcome, iif(?, details, NULL) FROM trials WHERE {_ONE_TRIAL} AND NOT failed"
        if not (rows := self._rows(query, details, *trial)):
            raise KeyError(trial)
        stored = _unpack(rows[0][0])
        stored["curves"] = {name: list(map(tuple, curve)) for name, curve in stored["curves"].items()}
        return Outcome(**stored, details=_unpack(rows[0][1]) if details else {})

    def set_plan(self, plan: Plan, kept: Mapping[Search, Sequence[Proposal]]) -> None:
        """Replace the plan. Proposals that are not `kept` leave it, but nothing is deleted."""
        with self._explained(), self._db:
            self._db.execute("UPDATE sweep SET plan = ?", (json.dumps(plan.to_json()),))
            self._db.execute("UPDATE proposals SET in_plan = 0")
            for search, proposals in kept.items():
                for proposal in proposals:
                    self._insert_proposal(search, proposal)

    def add_proposal(self, search: Search, proposal: Proposal) -> None:
        """Record that a search has proposed a configuration."""
        with self._explained(), self._db:
            self._insert_proposal(search, proposal)

    def commit(self, trial: Trial, outcome: Outcome | None) -> None:
        """Record a trial. It may replace a failure, and never a success."""
        summary = {name: value for name, value in asdict(trial).items() if name != "id"}
        blobs: list[bytes | None] = [None, None]
        if outcome is not None:
            parts = {name: value for name, value in vars(outcome).items() if name != "details"}
            blobs = [_pack(parts), _pack(outcome.details)]
        with self._explained(), self._db:
            self._db.execute(f"DELETE FROM trials WHERE {_ONE_TRIAL} AND failed", trial.id)
            self._db.execute(
                "INSERT INTO trials VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
                (*trial.id, trial.error is not None, json.dumps(summary), *blobs),
            )

    def _insert_proposal(self, search: Search, proposal: Proposal) -> None:
        each = proposal.configuration
        self._db.execute(
            "INSERT OR IGNORE INTO configurations VALUES (?, ?, ?, ?)",
            (each.key, json.dumps(each.config), each.data_hash, each.method_version),
        )
        self._db.execute(
            "INSERT INTO proposals VALUES (NULL, ?, ?, ?, ?, 1) "
            "ON CONFLICT DO UPDATE SET point = excluded.point, in_plan = 1",
            (*search, each.key, json.dumps(proposal.point)),
        )

    def _rows(self, query: str, *values: object) -> list[Any]:
        with self._explained():
            return self._db.execute(query, values).fetchall()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
            raise
        except sqlite3.DatabaseError as error:
            raise LedgerError(f"cannot use {self._path}: {error}") from error


def _pack(value: object) -> bytes:
    return zlib.compress(json.dumps(value).encode())


def _unpack(blob: bytes) -> Any:
    return json.loads(zlib.decompress(blob))
