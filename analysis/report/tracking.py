"""Logs a report's page to the sweep's MLflow experiment, always to the same run."""

import sqlite3
from contextlib import closing
from pathlib import Path

from filelock import FileLock

from tldt.files import atomic_path
from tldt.sweep.ledger import Ledger
from tldt.sweep.tracking.location import locate, without_password
from tldt.sweep.tracking.store import connect


def log_report(sweep_folder: Path, page: Path) -> str:
    """Returns where it went, in words. Raises whatever MLflow raises if it cannot be reached."""
    with Ledger(sweep_folder) as ledger:
        location = locate(ledger, to_connect=True)
    with FileLock(sweep_folder / ".report.lock", timeout=60):
        client, experiment = connect(location)
        known = client.search_runs([experiment], "tags.level = 'report'", max_results=1)
        run = (
            known[0] if known else client.create_run(experiment, tags={"level": "report"}, run_name="report")
        )
        run_id = run.info.run_id
        if location.database is None:
            client.log_artifact(run_id, str(page))
        else:
            _store_beside(location.database, run_id, page)
        client.set_terminated(run_id)
    return f"run 'report' of experiment {location.experiment} at {without_password(location.uri)}"


def _store_beside(database: Path, run_id: str, page: Path) -> None:
    # MLflow stores absolute paths and has no call to change them. In a folder that was moved or
    # copied, it would write to the old place.
    folder = database.with_name("artifacts") / run_id / "artifacts"
    with atomic_path(folder / page.name) as scratch:
        scratch.write_bytes(page.read_bytes())
    with closing(sqlite3.connect(database, timeout=60)) as connection, connection:
        connection.execute("UPDATE runs SET artifact_uri = ? WHERE run_uuid = ?", (folder.as_uri(), run_id))
