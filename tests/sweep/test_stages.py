import errno
import time

import pytest

from tldt.core import checkpoints, stages
from tldt.core.checkpoints import Checkpoint
from tldt.core.stages import Stage


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("TLDT_CACHE", str(tmp_path))


def test_a_stage_is_built_once_and_again_if_damaged():
    builds = []
    stage = Stage(name="a/b", build=lambda path: builds.append(path.write_text("whole")))
    path = stages.ensure(stage)
    stages.ensure(stage)
    assert len(builds) == 1
    path.write_text("wrong")
    assert stages.ensure(stage).read_text() == "whole"
    assert len(builds) == 2


def test_a_settled_file_is_read_once_and_again_when_it_changes(monkeypatch):
    path = stages.ensure(Stage(name="a", build=lambda path: path.write_text("whole")))
    time.sleep(0.15)
    reads, real = [], stages.file_sha256
    monkeypatch.setattr(stages, "file_sha256", lambda path: reads.append(path) or real(path))
    assert all(stages.is_intact("a") for _ in range(3))
    assert len(reads) == 1
    path.write_text("wrong")
    time.sleep(0.15)
    assert not stages.is_intact("a")


def test_a_full_disk_leaves_no_half_file(tmp_path):
    def build(path):
        path.write_text("half")
        raise OSError(errno.ENOSPC, "No space left on device")

    with pytest.raises(OSError, match="No space"):
        stages.ensure(Stage(name="a", build=build))
    assert not stages.is_intact("a")
    assert not any(path.stat().st_size for path in tmp_path.iterdir())


def test_a_stage_is_built_after_its_inputs_and_goes_on_from_its_checkpoint():
    def build(path):
        if (saved := checkpoints.current().saved) is None:
            checkpoints.current().offer(stages.stage_path("first").read_bytes)
            raise KeyboardInterrupt
        path.write_bytes(saved + b" and second")

    first = Stage(name="first", build=lambda path: path.write_text("first"))
    second = Stage(name="second", build=build, inputs=[first])
    with pytest.raises(KeyboardInterrupt):
        stages.ensure(second, Checkpoint.at(stages.checkpoint_path("second"), interval=0))
    assert stages.ensure(second).read_text() == "first and second"
    assert not stages.checkpoint_path("second").exists()
