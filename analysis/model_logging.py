"""Log an exported model to the sweep's MLflow experiment."""

import io
import json
from contextlib import redirect_stderr
from importlib.metadata import version
from pathlib import Path

from analysis.provenance import PROVENANCE
from tldt.sweep.ledger import Ledger
from tldt.sweep.tracking.location import locate
from tldt.sweep.tracking.store import connect


def log_model(sweep_folder: Path, model: Path) -> tuple[str, str]:
    """Returns the tracking URI and the model's URI."""
    with Ledger(sweep_folder) as ledger:
        location = locate(ledger, to_connect=True)
    _, experiment = connect(location)
    import mlflow  # after `connect`, which turns its telemetry off

    provenance = json.loads((model / PROVENANCE).read_bytes())
    mlflow.set_tracking_uri(location.uri)
    mlflow.set_experiment(experiment_id=experiment)
    tags = {"kind": "export", "configuration_key": provenance["configuration_key"]}
    # MLflow insists on warning that it has no schema, and a schema cannot say "text or tokens".
    with mlflow.start_run(run_name=f"export {model.name}", tags=tags), redirect_stderr(io.StringIO()):
        logged = mlflow.pyfunc.log_model(
            name="tagger",
            python_model=str(Path(__file__).with_name("pyfunc.py")),
            artifacts={"model": str(model.absolute())},
            model_config={"trust_code": False},
            # tldt is installed from its repository. Naming it here would fetch a stranger's package.
            code_paths=[str(Path(__file__).parents[1] / "tldt")],
            pip_requirements=[f"{name}=={version(name).partition('+')[0]}" for name in _NEEDED_TO_TAG],
        )
    return location.uri, logged.model_uri


_NEEDED_TO_TAG = (
    "chardet",
    "numba",
    "platformdirs",
    "pooch",
    "pydantic",
    "pyyaml",
    "regex",
    "torch",
    "transformers",
)
