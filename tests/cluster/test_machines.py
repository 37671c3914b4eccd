"""What a process makes of its own machine. CUDA is a mock."""

import errno
import os
import platform
import subprocess
import sys
from dataclasses import replace
from unittest.mock import Mock

import pytest
import torch

from tests.sweep import toy
from tldt.core.gpus import usable_gpus
from tldt.model.encoder import devices
from tldt.sweep.hardware import choose_variant
from tldt.sweep.options import Options
from tldt.sweep.runtime.faults import is_machines
from tldt.sweep.runtime.worker import _attempt
from tldt.sweep.tracking.location import locate

V100, A10G = (7, 0), (8, 6)


@pytest.fixture
def cards(monkeypatch):
    cards = []
    monkeypatch.setattr(os, "environ", {k: v for k, v in os.environ.items() if "DEVICE" not in k})
    answers = {
        "is_available": lambda: True,
        "current_device": lambda: 0,
        "device_count": lambda: len(cards),
        "get_arch_list": lambda: ["sm_75", "sm_80", "sm_90a", "sm_120", "compute_120"],
        "get_device_capability": lambda index: cards[index],
        "get_device_name": lambda index: "Tesla V100",
        "get_device_properties": lambda index: Mock(total_memory=16e9),
    }
    for name, answer in answers.items():
        monkeypatch.setattr(torch.cuda, name, answer)
    monkeypatch.setattr(torch.backends.cuda, "is_built", lambda: True)
    devices._warn_once.cache_clear()
    yield cards
    torch.backends.cuda.enable_cudnn_sdp(True)


def test_tagging_with_an_old_gpu_says_so_once_and_takes_the_cpu(cards, caplog):
    cards.append(V100)
    assert devices.choose_device() == devices.choose_device() == devices.CPU
    assert caplog.text.count("Tesla V100 (sm_70) is too old") == 1


def test_a_good_gpu_is_taken_without_cudnns_attention(cards):
    cards.append(A10G)
    assert devices.choose_device().type == "cuda"
    assert not torch.backends.cuda.cudnn_sdp_enabled()


def test_a_worker_with_an_old_gpu_takes_the_cpu_even_if_cuda_was_asked_for(cards):
    cards.append(V100)
    os.environ["TLDT_DEVICE"] = "cuda"
    assert "needs sm_75" in devices.claim_gpu()
    assert devices.choose_device() == devices.CPU


def test_only_the_good_gpus_of_a_machine_are_used(cards):
    cards += [V100, A10G]
    os.environ["CUDA_VISIBLE_DEVICES"] = "2,5"
    assert usable_gpus(torch)[0] == ["5"]
    os.environ["TLDT_DEVICE"] = "cpu"
    assert usable_gpus(torch) == ([], [])


@pytest.mark.parametrize(
    ("card", "variant", "why"), [(V100, "frozen", "too old"), (A10G, "tuned", "are GPUs")]
)
def test_an_old_gpu_does_not_choose_the_tuned_variant(cards, tmp_path, card, variant, why):
    cards.append(card)
    sweep = replace(toy.sweep, variants={"frozen": {}, "tuned": {}}, by_hardware=("frozen", "tuned"))
    chosen, reason = choose_variant(sweep, [], Options(folder=tmp_path), Mock())
    assert chosen == variant and why in reason


REUSE = """
import os, resource
from tldt.sweep.runtime.speed import speed_up
speed_up()
bytearray(2**26)
before = resource.getrusage(0).ru_minflt
bytearray(2**26)
print(resource.getrusage(0).ru_minflt - before < 16, os.environ["ONEDNN_PRIMITIVE_CACHE_CAPACITY"])
"""


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="needs glibc")
@pytest.mark.parametrize(
    ("own", "expected"),
    [({}, "True 4096"), ({"MALLOC_TRIM_THRESHOLD_": "0", "ONEDNN_PRIMITIVE_CACHE_CAPACITY": "7"}, "False 7")],
)
def test_a_worker_reuses_freed_memory_unless_the_user_has_other_settings(own, expected):
    done = subprocess.run([sys.executable, "-c", REUSE], env=own, capture_output=True, text=True, check=True)
    assert done.stdout.strip() == expected


def test_a_trials_error_does_not_quote_the_hub_token(monkeypatch):
    monkeypatch.setenv("HF_TOKEN", "hf_secret")
    _, error, trace = _attempt(Mock(side_effect=ValueError("Illegal header b'Bearer hf_secret'")))
    assert "Bearer ***" in error and "hf_secret" not in trace


@pytest.mark.parametrize(
    ("server", "experiment"),
    [
        ("databricks", "/Shared/demo-abcdef"),
        ("databricks://profile", "/Shared/demo-abcdef"),
        ("http://databricks:5000", "demo-abcdef"),
    ],
)
def test_an_experiment_on_databricks_is_a_workspace_path(server, experiment):
    plan = Mock(tracking_server=server)
    plan.name = "demo"
    assert locate(Mock(id="abcdef12", plan=lambda: plan)).experiment == experiment


@pytest.mark.parametrize(
    ("error", "is_the_machines"),
    [
        (RuntimeError("CUDA error: uncorrectable ECC error encountered"), True),
        (OSError(errno.ESTALE, "Stale file handle"), True),
        (RuntimeError("CUDA error: device-side assert triggered"), False),
        (torch.OutOfMemoryError("CUDA out of memory"), False),
        (FileNotFoundError(errno.ENOENT, "No such file"), False),
    ],
)
def test_whose_fault_an_error_is(error, is_the_machines):
    assert is_machines(error) == is_the_machines
