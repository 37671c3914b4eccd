import subprocess
import sys
from pathlib import Path

import pytest

from tldt.core.errors import UserError
from tldt.core.files import new_folder, write_whole


def test_a_full_disk_is_named_and_leaves_nothing(tmp_path):
    with (
        pytest.raises(UserError, match=r"cannot write .*model: No space"),
        new_folder(tmp_path / "model") as draft,
    ):
        (draft / "half").touch()
        Path("/dev/full").write_text("weights")
    assert not list(tmp_path.iterdir())


def test_two_writers_of_one_folder_do_not_mix(tmp_path):
    with new_folder(tmp_path / "model") as draft:
        (draft / "first").touch()
        with pytest.raises(UserError, match="another command is writing"), new_folder(tmp_path / "model"):
            pass
    with pytest.raises(UserError, match="exists already"), new_folder(tmp_path / "model"):
        pass
    assert [path.name for path in tmp_path.rglob("*")] == ["model", "first"]


def test_the_next_command_clears_what_a_killed_one_left(tmp_path):
    code = """
import os, pathlib, tldt.core.files
with tldt.core.files.new_folder(pathlib.Path("model")) as draft:
    (draft / "half").touch()
    os.kill(os.getpid(), 9)
"""
    subprocess.run([sys.executable, "-c", code], cwd=tmp_path)
    assert list(tmp_path.rglob("half"))
    write_whole(tmp_path / "other", b"")
    assert [path.name for path in tmp_path.iterdir()] == ["other"]
