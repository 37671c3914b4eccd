"""Logs a report's page to the sweep's MLflow experiment, always to the same run."""

from pathlib import Path

from filelock import FileLock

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
        from mlflow.store.artifact.artifact_repository_registry import get_artifact_repository

        # The client's own call remembers where a run's files were, even after the folder has moved.
        get_artifact_repository(run.info.artifact_uri, tracking_uri=location.uri).log_artifact(str(page))
        client.set_terminated(run_id)
    return f"run 'report' of experiment {location.experiment} at {without_password(location.uri)}"
