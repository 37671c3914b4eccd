import math

import pytest

from tests.tiny import TRIAL
from tldt.checkpoints import Checkpoint
from tldt.fewshot.study import FewShotStudy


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


def test_a_damaged_checkpoint_counts_as_none(tmp_path):
    path = tmp_path / "checkpoint"
    Checkpoint.at(path, math.inf).offer(lambda: b"too soon")
    assert not path.exists()
    Checkpoint.at(path, 0).offer(lambda: b"state")
    assert Checkpoint.at(path).saved == b"state"
    path.write_bytes(path.read_bytes()[:-1] + b"!")
    assert Checkpoint.at(path).saved is None
