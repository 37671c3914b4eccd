"""Open the MLflow UI on a sweep, for this machine only."""

import argparse
import os
import socket
import sys
from pathlib import Path

from tldt.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="the sweep's folder")
    parser.add_argument("--port", type=int, help="default: the first free one from 5000 up")


def run(args: argparse.Namespace) -> None:
    from tldt.sweep.ledger import Ledger
    from tldt.sweep.tracking.location import locate, mlflow_environment, without_password
    from tldt.sweep.tracking.mirror import is_being_written, sync
    from tldt.sweep.tracking.store import connect

    port = next(filter(_is_free, range(5000, 5100) if args.port is None else [args.port]), None)
    if port is None:
        raise UserError(f"cannot listen on port {args.port or 5000}. Choose another with --port")
    with Ledger(args.folder) as ledger:
        location = locate(ledger, to_connect=True)
        if location.uri.startswith(("http://", "https://")):
            server = without_password(location.uri)
            print(f"This sweep logs to a server. Open experiment {location.experiment} at {server}")
            return
        if not is_being_written(ledger):
            sync(ledger)
    _, experiment = connect(location)
    query = "searchFilter=tags.state%3D%27complete%27&orderByKey=metrics.%60validation_f1%60"
    query += "&workflowType=machine_learning"  # or the menu is that for language-model traces
    print(f"Open http://127.0.0.1:{port}/#/experiments/{experiment}/runs?{query}")
    print("It takes a few seconds to start. Ctrl-C stops it.", flush=True)
    command = [sys.executable, "-m", "mlflow", "server", "--backend-store-uri", location.uri]
    command += ["--host", "127.0.0.1", "--port", str(port), "--workers", "1"]
    command += ["--uvicorn-opts", "--log-level warning"]
    os.chdir(ledger.folder)  # MLflow makes folders for artifacts where it runs.
    # Its job runner is several more processes, for features that a sweep does not use.
    settings = mlflow_environment() | {"MLFLOW_SERVER_ENABLE_JOB_EXECUTION": "false"}
    os.execve(sys.executable, command, os.environ | settings)


def _is_free(port: int) -> bool:
    try:
        socket.create_server(("127.0.0.1", port)).close()
    except (OSError, OverflowError):
        return False
    return port > 0
