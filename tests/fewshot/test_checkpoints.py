import gc
import math

import pytest
import torch

from tests.tiny import TRIAL
from tldt.core.checkpoints import Checkpoint
from tldt.fewshot.study import FewShotStudy
from tldt.model.training import snapshots


@pytest.mark.parametrize(
    "settings", [{"tuned_layers": 1, "encoder_rate": 1e-3}, {"emission": "tapnet"}], ids=str
)
def test_a_trial_goes_on_from_any_checkpoint_to_the_same_outcome(settings):
    study = FewShotStudy(benchmark="sample")
    config = study.resolve(TRIAL | settings | {"check_every": 5})
    study.prepare(config)
    written = []
    with Checkpoint(b"", written.append, 0).in_use():
        whole = study.run(config, "clinic", 0)
    assert len(written) == config["updates"]
    assert whole == study.run(config, "clinic", 0)
    for update in (3, 5, 11):
        rest = []
        with Checkpoint(written[update], rest.append, 0).in_use():
            assert study.run(config, "clinic", 0) == whole
        assert len(rest) == config["updates"] - update


def test_a_snapshot_leaves_no_copy_of_its_tensors_behind():
    def copies():
        return sum(type(each) is torch.Tensor and each.shape == (12_345,) for each in gc.get_objects())

    state = {"weights": [torch.ones(12_345)]}
    gc.disable()  # In a long training, a full collection may never come.
    try:
        snapshots.unpack(snapshots.pack(state))
        assert copies() == 1
    finally:
        gc.enable()


def test_a_damaged_checkpoint_counts_as_none(tmp_path):
    path = tmp_path / "checkpoint"
    Checkpoint.at(path, math.inf).offer(lambda: b"too soon")
    assert not path.exists()
    Checkpoint.at(path, 0).offer(lambda: b"state")
    assert Checkpoint.at(path).saved == b"state"
    path.write_bytes(path.read_bytes()[:-1] + b"!")
    assert Checkpoint.at(path).saved is None
