"""`tldt new`, and a script's own emission and transition, through workers and into an export."""

import json
import os
import subprocess
import sys
from pathlib import Path

from tldt.model.class_source import standalone_source

from analysis.selection import Results
from tests.tiny import ONE_WORKER, TRIAL

TRANSITION = """
from tldt.custom import Transition

STRENGTHS = {}
STRENGTHS["start"] = 0.5

@register("counted")
class Counted(Transition):
    uses = ()

    def forward(self, loss):
        return STRENGTHS["start"] * loss.labelling.observed_counts.log1p()

sweep = Sweep(
"""


def tldt(*arguments, cwd, status=0, **environment):
    command = [Path(sys.executable).with_name("tldt"), *arguments]
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, env=os.environ | environment)
    assert done.returncode == status, done.stderr
    return done.stdout + done.stderr


def test_own_parts_are_searched_exported_and_run_only_when_trusted(tmp_path):
    tldt("new", "mine", cwd=tmp_path)
    assert "exists already" in tldt("new", "mine", cwd=tmp_path, status=2)
    script = tmp_path / "mine.py"
    script.write_text(script.read_text().replace("\nsweep = Sweep(\n", TRANSITION))
    settings = TRIAL | {"emission": "cosine", "transition": "counted"}
    flags = [flag for name, value in settings.items() for flag in ("--set", f"{name}={value}")]
    tldt("sweep", "mine.py", "--out", "out", "--no-mlflow", ONE_WORKER, *flags, cwd=tmp_path)
    board = Results(tmp_path / "out").leaderboard()
    assert sorted(entry.config["margin"] for entry in board) == [0.0, 0.1]
    assert board[0].validation_f1 != board[1].validation_f1

    script.unlink()
    elsewhere = {"TLDT_CACHE": str(tmp_path / "another cache")}
    assert "--trust-code" in tldt("export", "out", "--to", "model", cwd=tmp_path, status=2, **elsewhere)
    tldt("export", "out", "--to", "model", cwd=tmp_path)
    with (tmp_path / "model/custom/cosine.py").open("a") as file:
        file.write("open('it ran', 'w').close()\n")
    (tmp_path / "few.txt").write_text("We flew to [Paris](city) today.\n")
    tag = ("tag", "model", "--support", "few.txt", "few.txt", "--format", "jsonl")
    assert "--trust-code" in tldt(*tag, cwd=tmp_path, status=2)
    assert not (tmp_path / "it ran").exists()
    assert "Paris" in [span["text"] for span in json.loads(tldt(*tag, "--trust-code", cwd=tmp_path))["spans"]]
    assert (tmp_path / "it ran").exists()


def test_a_parts_source_follows_its_helpers_and_not_the_sweep(tmp_path):
    def source(factor, configs):
        (path := tmp_path / "script.py").write_text(
            f"import math, os\nFACTOR = {factor}\nconfigs = {configs}\n"
            "def helper(configs):\n    return FACTOR * math.pi * configs\n"
            "class Part:\n    def fit(self):\n        return helper(1)\n"
            "if __name__ == '__main__':\n    FACTOR = os.abort()\n"
        )
        return standalone_source(str(path), "Part")

    assert source(2, 8) == source(2, 9) != source(3, 8)
    assert "os" not in source(2, 8).split()
    exec(source(0, 8), names := {})
    assert names["Part"]().fit() == 0
