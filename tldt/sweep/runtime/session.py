"""Joins the cluster that the user named, or starts a private Ray that only this machine can reach."""

import logging
import os
import secrets
import shlex
import site
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.request import getproxies_environment

import psutil
import yaml

from tldt.core import PACKAGE, UserError, cache_dir
from tldt.core.gpus import least_memory, usable_gpus
from tldt.sweep.options import Listener, SweepError
from tldt.sweep.runtime.cleanup import end_leftovers

BOOTSTRAP_FILE = "ray_bootstrap_config.yaml"
"""`ray up` leaves the cluster's configuration under this name in the head's home."""

_QUIET = {
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_CHDIR_TO_TRIAL_DIR": "0",
    "RAY_SCHEDULER_EVENTS": "0",
    # The ledger is the record, so Tune need not log, snapshot, warn or handle signals.
    "TUNE_DISABLE_AUTO_CALLBACK_LOGGERS": "1",
    "TUNE_DISABLE_SIGINT_HANDLER": "1",
    "TUNE_GLOBAL_CHECKPOINT_S": "1000000000",
    "TUNE_MAX_PENDING_TRIALS_PG": "100000",
    "TUNE_PRINT_ALL_TRIAL_ERRORS": "0",
    "RAY_AIR_NEW_OUTPUT": "0",
}
# `ray.init` would wait without limit for workers that were started ahead, and might never come up.
NO_PRESTART = {"RAY_enable_worker_prestart": "0", "RAY_prestart_worker_first_driver": "0"}

_SHARED = ("nfs", "lustre", "gpfs", "beegfs", "ceph", "cifs", "smb", "glusterfs", "panfs", "wekafs")

_STARTS = 5
# Ray's own limits suit an idle machine. At its usual priority, a worker on a busy one hardly runs at all.
PATIENCE = {
    "RAY_worker_niceness": "0",
    "RAY_gcs_server_port_wait_time_s": "120",
    "RAY_agent_register_timeout_ms": "300000",
    "RAY_worker_register_timeout_seconds": "180",
    "RAY_health_check_failure_threshold": "30",
}


@dataclass(frozen=True, kw_only=True)
class Session:
    """A connection to Ray."""

    is_local: bool
    scratch: Path
    """Removed when the driver ends, however it ends."""
    launcher: Mapping[str, Any]
    """The configuration given to `ray up`, if that made the cluster."""


def ray_address() -> str:
    """The cluster that a sweep would join, or `local`."""
    return os.environ.get("RAY_ADDRESS") or ("auto" if (Path.home() / BOOTSTRAP_FILE).exists() else "local")


def local_cores() -> int:
    """Ray heeds a container's CPU quota, but not `taskset` or a batch system's affinity mask."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def local_gpus() -> tuple[list[str], list[str]] | None:
    """Return what `usable_gpus` does.

    None leaves the count to Ray, for a study that has not imported torch.
    """
    if sys.platform == "darwin":
        return [], []  # Ray would count Apple's GPU, and give all the work to one worker that cannot use it.
    return usable_gpus(torch) if (torch := sys.modules.get("torch")) else None


def local_gpu_memory() -> float:
    """Return the bytes of this machine's smallest GPU, or 0 if none is known to be usable."""
    usable, _ = local_gpus() or ([], [])
    return least_memory(sys.modules["torch"]) if usable else 0


@contextmanager
def ray_session(listener: Listener) -> Iterator[Session]:
    """Connected to Ray inside the block."""
    bootstrap, address = Path.home() / BOOTSTRAP_FILE, ray_address()
    is_local = address == "local"
    with ExitStack() as stack:
        scratch = stack.enter_context(self_cleaning_scratch())
        stack.enter_context(environment(_QUIET))
        if is_local:
            stack.enter_context(
                environment(loopback_settings() | {k: v for k, v in PATIENCE.items() if k not in os.environ})
            )
        import ray

        if ray.is_initialized():
            raise UserError(
                "this process is connected to Ray already. Call ray.shutdown() first, "
                "and set RAY_ADDRESS if the sweep is to join a cluster"
            )
        stack.callback(ray.shutdown)
        common = {"log_to_driver": False, "logging_level": logging.ERROR}
        if is_local:
            _start(scratch, common, listener)
        else:
            _join(address, common)
        launcher = yaml.safe_load(bootstrap.read_text()) if bootstrap.exists() and not is_local else None
        yield Session(is_local=is_local, scratch=scratch, launcher=launcher or {})


def loopback_settings() -> dict[str, str]:
    """The variables that keep a new Ray off the network. Ray reads them when it is imported."""
    return {
        **past_the_proxy(),
        "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
        "RAY_USAGE_STATS_ENABLED": "0",
        "RAY_AUTH_TOKEN": os.environ.get("RAY_AUTH_TOKEN") or secrets.token_hex(32),
    }


def past_the_proxy() -> dict[str, str]:
    """Return the variables that stop a node's processes from reaching each other through the user's proxy."""
    exempt = getproxies_environment().get("no", "")
    unproxied = exempt if exempt == "*" else f"{exempt},127.0.0.1,localhost".lstrip(",")
    return {"no_proxy": unproxied, "NO_PROXY": unproxied, "no_grpc_proxy": "127.0.0.1,localhost"}


def private_home(scratch: Path) -> dict[str, str]:
    """The variables to start a head under.

    A head asks the clouds' metadata addresses where it is, even with usage statistics off, unless
    its home holds a bootstrap file. That file does not belong in the user's own home.
    """
    home = scratch / "home"
    home.mkdir(exist_ok=True)
    (home / BOOTSTRAP_FILE).write_text("{}\n")
    cache = os.environ.get("XDG_CACHE_HOME") or str(Path.home() / ".cache")
    return {
        "HOME": str(home),
        "XDG_CACHE_HOME": cache,
        "TLDT_CACHE": str(cache_dir()),
        "PYTHONUSERBASE": site.getuserbase(),
    }


def local_temp() -> Path:
    """Return the folder for temporary files, or /tmp if that one is on a shared file system."""
    folder = Path(tempfile.gettempdir()).resolve()
    mounts = [each for each in psutil.disk_partitions(all=True) if folder.is_relative_to(each.mountpoint)]
    kind = max(reversed(mounts), key=lambda each: len(each.mountpoint)).fstype if mounts else ""
    return Path("/tmp") if kind.removeprefix("fuse.").startswith(_SHARED) else folder


@contextmanager
def self_cleaning_scratch(parent: Path | None = None) -> Iterator[Path]:
    """A folder for Ray, with a second process that clears up after this one even if it is killed."""
    # Ray puts sockets in it, whose paths may not be longer than about 100 bytes.
    parent = parent or (local_temp() if len(os.fsencode(local_temp())) <= 20 else Path("/tmp"))
    scratch = Path(tempfile.mkdtemp(prefix="tldt-", dir=parent)).resolve()
    command = [sys.executable, "-P", str(Path(__file__).with_name("cleanup.py")), str(scratch)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, start_new_session=True):
        yield scratch


@contextmanager
def environment(changes: Mapping[str, str]) -> Iterator[None]:
    """Set variables inside the block."""
    before = {name: os.environ.get(name) for name in changes}
    os.environ.update(changes)
    try:
        yield
    finally:
        for name, value in before.items():
            if value is None:
                os.environ.pop(name, None)
            else:
                os.environ[name] = value


def _start(scratch: Path, common: Mapping[str, Any], listener: Listener) -> None:
    import ray

    # Ray passes the interpreter's path to a shell unquoted, and would wait for ever for its workers.
    if (quoted := shlex.quote(sys.executable)) != sys.executable:
        common = {**common, "runtime_env": {"py_executable": quoted}}
    visible = {}
    if (gpus := local_gpus()) is not None:
        usable, problems = gpus
        for problem in problems:
            listener.note(f"WARNING: {problem}")
        if not usable:
            common = {**common, "num_gpus": 0}
        elif problems:
            visible = {"CUDA_VISIBLE_DEVICES": ",".join(usable)}
    for attempt in range(1, _STARTS + 1):
        try:
            with environment(private_home(scratch) | NO_PRESTART | visible):
                ray.init(
                    address="local",
                    num_cpus=local_cores() if local_cores() != os.cpu_count() else None,
                    include_dashboard=False,
                    object_store_memory=256 * 2**20,
                    _node_ip_address="127.0.0.1",
                    _temp_dir=str(scratch),
                    **common,
                )
            return
        except Exception as error:  # Ray raises a bare one when it times out.
            # Two of its limits, 15 s for its agents and 30 s for its node, cannot be raised.
            if attempt == _STARTS or "timed out" not in str(error).lower():
                raise SweepError(f"Ray could not start: {error}") from error
            listener.note("Ray timed out while it started, as it does on a busy machine. Trying again.")
            ray.shutdown()
            end_leftovers(str(scratch))


def _join(address: str, common: Mapping[str, Any]) -> None:
    import ray

    if "://" in address:
        raise UserError(
            f"RAY_ADDRESS is {address}, but a sweep has to run on one of the cluster's nodes. "
            "Send it there with `ray job submit` or `ray submit`, or set RAY_ADDRESS=local to run it here"
        )
    try:
        if address != "auto":
            # Ray itself would keep trying for many minutes.
            host, _, port = address.rpartition(":")
            socket.create_connection((host.strip("[]"), int(port)), timeout=10).close()
        # Workers import this copy of the package, whatever is installed on their nodes.
        ray.init(address=address, runtime_env={"py_modules": [str(PACKAGE)]}, **common)
    except (OSError, ValueError, ray.exceptions.AuthenticationError) as error:
        raise UserError(
            f"cannot join the Ray cluster at {address!r}: {error}. Set RAY_ADDRESS=local to run here"
        ) from error
