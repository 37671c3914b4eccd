"""The real cluster launcher, on two SSH hosts in namespaces with no route out."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from huggingface_hub import constants

from analysis.selection import Results
from sweeps import demo
from tests.tiny import ONE_WORKER
from tldt.errors import UnavailableError
from tldt.model.source import locate

ROOT = Path(__file__).resolve().parents[2]
SEAL = ["unshare", "--net", "--mount", "--pid", "--fork", "--mount-proc", "--kill-child"]
SETTINGS = {"updates": 20, "episodes": 6}
FLAGS = ["--configs", "4", "--seeds", "2", *(f"--set={name}={value}" for name, value in SETTINGS.items())]


def skip_unless_possible():
    if " " in sys.executable:
        pytest.skip("a Ray cluster needs a Python whose path has no space")
    path = f"{os.environ['PATH']}:/usr/sbin:/sbin"
    tools = ("unshare", "nsenter", "ip", "ss", "pgrep", "sshd", "ssh", "ssh-keygen", "rsync")
    if missing := [tool for tool in tools if not shutil.which(tool, path=path)]:
        pytest.skip(f"needs {', '.join(missing)}")
    probe = [*SEAL, "sh", "-c", "ip link add lan type bridge && ip link add wire type veth"]
    if os.geteuid() != 0 or subprocess.run(probe, env={"PATH": path}, capture_output=True).returncode:
        pytest.skip("needs root, with the right to make namespaces, bridges and veth pairs")
    try:
        locate(demo.sweep.fixed["encoder"])
    except UnavailableError as error:
        pytest.skip(str(error))


def test_ray_up_and_ray_submit_give_the_scores_of_a_local_run(tmp_path):
    skip_unless_possible()
    checkout = tmp_path / "checkout"
    for name in ("tldt", "analysis", "sweeps", "cluster"):
        shutil.copytree(ROOT / name, checkout / name)
    shutil.copy(ROOT / "pyproject.toml", checkout)
    script = Path(__file__).with_name("two_hosts.sh")
    command = [*SEAL, "bash", script, tmp_path, ROOT, sys.prefix, constants.HF_HUB_CACHE, *FLAGS]
    with (tmp_path / "log").open("w") as log:
        done = subprocess.run(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, timeout=1500)
    output = (tmp_path / "log").read_text()
    assert done.returncode == 0, output[-6000:]

    environment = os.environ | {"PYTHONPATH": str(checkout), "TLDT_CACHE": str(tmp_path / "cache")}
    command = [sys.executable, "sweeps/demo.py", "--out", "runs/local", "--no-mlflow", ONE_WORKER, *FLAGS]
    subprocess.run(command, cwd=checkout, env=environment, check=True)

    local, remote, job = (Results(checkout / "runs" / name).trials for name in ("local", "demo", "job"))
    assert len(local) == 32
    assert {id: each.metrics for id, each in remote.items()} == {
        id: each.metrics for id, each in local.items()
    }
    assert {trial.host for trial in remote.values()} == {"head", "worker"}
    assert len(job) == 4
    assert all(trial.metrics == local[id].metrics for id, trial in job.items())

    version = (tmp_path / "version").read_text().strip()
    assert f"code version {version}" in output
    assert {trial.code_version for trial in remote.values()} == {version}
    assert "# edited" not in (tmp_path / "worker/home/tldt-cluster/tldt/errors.py").read_text()
    assert (checkout / "runs/demo/mlflow.db").exists()
    dashboards = [word for word in (tmp_path / "listening").read_text().split() if word.endswith(":8265")]
    assert dashboards == ["127.0.0.1:8265"]
