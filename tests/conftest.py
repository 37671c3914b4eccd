"""Keeps every test away from the user's clusters and servers, and from the libraries' telemetry."""

import os

from tldt.core import collect_rarely
from tldt.sweep.runtime.session import loopback_settings
from tldt.sweep.tracking.location import mlflow_environment

collect_rarely()
# Before any test imports Ray or MLflow, which read these on import.
os.environ.pop("MLFLOW_TRACKING_URI", None)
os.environ.update(loopback_settings() | mlflow_environment())
os.environ.update(RAY_ADDRESS="local", RAY_USAGE_STATS_REPORT_URL="none")
# Ray lowers its workers' priority, and on a busy machine they would then hardly run.
os.environ.update(RAY_worker_niceness="0")
# Tests run side by side, and threads that wait for each other would only spin.
os.environ.update(OMP_NUM_THREADS="1", MKL_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
