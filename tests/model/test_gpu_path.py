"""The path that a GPU takes, on a simulated one. A process keeps that device, so each test starts one."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
import torch

from tests.tiny import MODEL

ROOT = Path(__file__).parents[2]
BARE = """
import sys
sys.modules.update(dict.fromkeys(["numba", "pydantic", "ray", "optuna", "mlflow", "platformdirs"]))
import gpu_check
from simulated_gpu import NAME, SimulatedGpu
sys.argv[1:] = ["--device", NAME, "--no-timing"]
with SimulatedGpu(compute=True).running():
    sys.exit(gpu_check.main())
"""
COUNT = f"""
import json, os, device
device.SimulatedGpu(compute=False)
os.environ["TLDT_DEVICE"] = device.NAME
study = device.FewShotStudy(benchmark="sample")
model = {MODEL | {"precision": "fp32"}!r}
domain = study.data(study.learner(model).config).domains["clinic"]
configs = [{{"preset": "paper", "J": 11}}, device.CONFIGURATIONS["tuned ridge"] | {{"tuned_layers": 1}}]
longer = device.doubled(device.doubled(domain))
print(json.dumps([[device.measure(study, c | model, each) for each in (domain, longer)] for c in configs]))
"""


def python(*arguments):
    environment = os.environ | {"PYTHONPATH": f"{ROOT}:{ROOT / 'benchmarks'}"}
    done = subprocess.run([sys.executable, *arguments], env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_every_system_agrees_with_the_cpu_on_a_bare_machine():
    assert python("-c", BARE).endswith("Every system agrees with the CPU.\n")


def test_an_update_makes_few_launches_and_syncs_however_long_its_sentences():
    for short, long in json.loads(python("-c", COUNT)):
        assert 0 < short["launches"] == long["launches"] <= 600
        assert 0 < short["syncs"] == long["syncs"] <= 8


@pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU")
def test_every_system_agrees_with_the_cpu_on_a_real_gpu():
    assert "Every system agrees" in python(str(ROOT / "benchmarks/gpu_check.py"), "--no-timing")
