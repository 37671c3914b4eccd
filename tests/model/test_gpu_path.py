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
WHOLE = """
import sys
import gpu_check
from simulated_gpu import NAME, SimulatedGpu
gpu_check.CASES.clear()
sys.argv[1:] = ["--device", NAME, "--shape", "4", "64"]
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
PRETRAIN = f"""
import os
from simulated_gpu import NAME, SimulatedGpu
from tldt.fewshot.study import FewShotStudy
settings = {MODEL!r} | dict(precision="fp32", pretrain="tldt/data/sample/clinic.txt", pretrain_updates=2)
study = FewShotStudy(benchmark="sample")
pretrained = study.learner(settings | dict(pretrain_layers=1)).source.pretrained
with SimulatedGpu(compute=True).running():
    for device in ("cpu", NAME):
        os.environ.update(TLDT_DEVICE=device, TLDT_CACHE=os.path.join(os.environ["SCRATCH"], device))
        print(pretrained.load()[1]["loss"][0])
"""


def python(*arguments, **variables):
    environment = os.environ | variables | {"PYTHONPATH": f"{ROOT}:{ROOT / 'benchmarks'}"}
    done = subprocess.run(
        [sys.executable, *arguments], env=environment, cwd=ROOT, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.slow
def test_every_system_agrees_with_the_cpu_on_a_bare_machine():
    assert python("-c", BARE).endswith("Every system agrees with the CPU.\n")


@pytest.mark.slow
def test_the_sweeps_and_the_ready_models_workloads_agree_with_the_cpu():
    lines = python("-c", WHOLE).splitlines()
    checked = [line.partition(":")[0] for line in lines if '"ok": true' in line]
    assert checked == ["backbone", "pre-training", "Tagger", "classifier"]
    assert sum("estimates assume 15" in line for line in lines) == 3


def test_an_update_makes_few_launches_and_syncs_however_long_its_sentences():
    for short, long in json.loads(python("-c", COUNT)):
        assert 0 < short["launches"] == long["launches"] <= 600
        assert 0 < short["syncs"] == long["syncs"] <= 8


def test_pre_training_has_the_loss_that_it_has_on_the_cpu(tmp_path):
    on_cpu, on_device = map(float, python("-c", PRETRAIN, SCRATCH=str(tmp_path)).split())
    assert on_device == pytest.approx(on_cpu, rel=0.02)


@pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU")
def test_every_system_agrees_with_the_cpu_on_a_real_gpu():
    assert "Every system agrees" in python(str(ROOT / "benchmarks/gpu_check.py"), "--no-timing")
