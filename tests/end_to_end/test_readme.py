"""The README's examples, run outside the checkout on a wheel that is built here."""

import json
import os
import re
import shlex
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from tests.tiny import ONE_WORKER, TRIAL
from tldt.data.corpora.benchmark import load_benchmark

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
SETTINGS = TRIAL | {"pretrain": "none"}
SMALL = shlex.join(
    ["--configs=1", "--seeds=1", *(f"--set={name}={value}" for name, value in SETTINGS.items())]
)
# Sweeps are made small, and the UI, which never ends, is left out.
PRELUDE = f"""
tldt() {{
    case $1 in
        sweep) command tldt "$@" {SMALL} {ONE_WORKER} ;;
        ui) ;;
        *) command tldt "$@" ;;
    esac
}}
"""


def blocks(language):
    return re.findall(rf"^```{language}\n(.*?)^```", PAGES[0].read_text(encoding="utf-8"), re.M | re.S)


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def installed(tmp_path):
    """The programs of a new environment that holds the wheel, and borrows this one's libraries.

    Left to itself, Ray cannot start workers from a path with a space.
    """
    run(sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path, ROOT)
    venv.create(folder := tmp_path / "un venv à part")
    pip = (sys.executable, "-m", "pip", "--python", folder / "bin/python")
    run(*pip, "install", "--no-deps", next(tmp_path.glob("*.whl")))
    (next(folder.glob("lib/*/site-packages")) / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    return folder / "bin"


def test_the_examples_run_from_a_wheel(installed, tmp_path):
    (home := tmp_path / "mes données").mkdir()
    sentences = load_benchmark("sample", shots=1, data_dir=None).domains["clinic"].sentences()
    columns = ("\n".join(map("\t".join, zip(each.words, each.tags, strict=True))) for each in sentences)
    (home / "notes.conll").write_text("\n\n".join(columns), encoding="utf-8")
    path = f"{installed}{os.pathsep}{os.environ['PATH']}"
    options = {"cwd": home, "env": os.environ | {"PATH": path, "PYTHONPATH": ""}}

    where = run(installed / "python", "-c", "import tldt, analysis; print(tldt, analysis)", **options)
    assert where.count(str(installed.parent)) == 2
    printed = run("bash", "-ec", PRELUDE + "".join(blocks("sh")), **options)
    assert printed.count("Next: tldt ui") == 2
    assert "Leaderboard" in (home / "runs/demo/report/index.html").read_text(encoding="utf-8")
    (tagged,) = (json.loads(line) for line in printed.splitlines() if line.startswith("{"))
    from_python = run(installed / "python", "-c", "".join(blocks("python")), **options)
    assert [line.split()[-3:-1] for line in from_python.splitlines()] == [
        [str(span["start"]), str(span["end"])] for span in tagged["spans"]
    ]
    assert [(span["text"], span["label"]) for span in tagged["spans"]][-1] == ("Brussels", "city")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.S)
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / file if file else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]
