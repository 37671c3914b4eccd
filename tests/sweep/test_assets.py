import errno
import time

import pytest

from tldt import assets
from tldt.assets import Asset


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("TLDT_CACHE", str(tmp_path))


def test_an_asset_is_built_once_and_again_if_damaged():
    builds = []
    asset = Asset(name="a/b", build=lambda path: builds.append(path.write_text("whole")))
    path = assets.ensure(asset)
    assets.ensure(asset)
    assert len(builds) == 1
    path.write_text("wrong")
    assert assets.ensure(asset).read_text() == "whole"
    assert len(builds) == 2


def test_a_settled_file_is_read_once_and_again_when_it_changes(monkeypatch):
    path = assets.ensure(Asset(name="a", build=lambda path: path.write_text("whole")))
    time.sleep(0.15)
    reads, real = [], assets.file_sha256
    monkeypatch.setattr(assets, "file_sha256", lambda path: reads.append(path) or real(path))
    assert all(assets.is_intact("a") for _ in range(3))
    assert len(reads) == 1
    path.write_text("wrong")
    time.sleep(0.15)
    assert not assets.is_intact("a")


def test_a_full_disk_leaves_no_half_file(tmp_path):
    def build(path):
        path.write_text("half")
        raise OSError(errno.ENOSPC, "No space left on device")

    with pytest.raises(OSError, match="No space"):
        assets.ensure(Asset(name="a", build=build))
    assert not assets.is_intact("a")
    assert not any(path.stat().st_size for path in tmp_path.iterdir())
