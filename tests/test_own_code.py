"""A user's part is known by the user's files, wherever its helpers are."""

import json
import subprocess
import sys

import pytest

from tests.tiny import TRIAL

PART = """
from tldt.custom import Emission, register

@register("mine")
class Mine(Emission):
    def fit(self, support):
        return lambda vectors, lengths: {factor} * vectors @ support.prototypes.T
"""
SWEEP = f"""
from tldt.fewshot.study import FewShotStudy
from tldt.sweep import Choice, Sweep

sweep = Sweep(
    name="mine", study=FewShotStudy, benchmark="sample", fixed={TRIAL | {"emission": "mine"}},
    space={{"eta": Choice(0.1)}},
)
"""
HELPER = "def factor():\n    return 2.0\n"
LAYOUTS = {
    "the script that defines Mine": {
        "script.py": HELPER + PART.format(factor="globals()['factor']()") + SWEEP
    },
    "deep.py": {
        "script.py": "import near" + PART.format(factor="near.factor()") + SWEEP,
        "near.py": "def factor():\n    import importlib\n    return importlib.import_module('deep').factor()",
        "deep.py": HELPER,
    },
    "lab/helpers.py": {
        "script.py": "import lab.parts" + SWEEP,
        "lab/__init__.py": "",
        "lab/parts.py": "from .helpers import factor" + PART.format(factor="factor()"),
        "lab/helpers.py": HELPER,
    },
    "far.py": {
        "script.py": "import sys; sys.path.append('lib'); import far"
        + PART.format(factor="far.factor()")
        + SWEEP,
        "lib/far.py": HELPER,
    },
}
# It runs the script anew for each edit, and tells how many trials ran and what the user was told.
EDITS = """
import json, sys
from pathlib import Path
from tests.fewshot.test_defaults import Notes, Options, run_here, set_up
from tldt.cli.sweeps.script import load_sweep

for old, new in json.loads(sys.argv[1]):
    for path in Path().rglob("*.py"):
        path.write_text(path.read_text().replace(old, new))
    for name in [name for name in sys.modules if name.split(".")[0] in ("near", "deep", "lab", "far")]:
        del sys.modules[name]
    sweep = load_sweep(Path("script.py"))
    set_up(sweep, Options(folder=Path()), notes := Notes())
    print(json.dumps([run_here(sweep, Path()), [note for note in notes if "earlier" in note]]))
"""
EXPORT = """
import tldt
from analysis.selection import Results
from tldt.export.writing import export

export(Results("."), __import__("pathlib").Path("model"))
print(tldt.Tagger.load("model", trust_code=True).adapt(["We flew to [Paris](city) ."]).labels)
"""


def python(code, *arguments, cwd):
    return subprocess.check_output([sys.executable, "-B", "-P", "-c", code, *arguments], cwd=cwd, text=True)


@pytest.mark.parametrize("edited", LAYOUTS)
def test_editing_a_helper_sets_results_aside_and_editing_the_space_does_not(edited, tmp_path):
    for name, text in LAYOUTS[edited].items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    edits = [("", ""), ("Choice(0.1)", "Choice(0.1, 0.2)"), ("2.0", "3.0"), ("3.0", "2.0")]
    first, wider, changed, back = map(json.loads, python(EDITS, json.dumps(edits), cwd=tmp_path).splitlines())
    assert (first, wider) == ([4, []], [4, []])
    assert (
        changed[0] == 8
        and f"2 earlier configurations are set aside, because {edited} changed" in changed[1][0]
    )
    assert back[0] == 0
    if edited == "lab/helpers.py":  # A part in a package travels with that package.
        assert python(EXPORT, cwd=tmp_path).strip() == "('city',)"


def test_a_study_that_changes_its_trials_is_known_by_its_file_too(tmp_path):
    study = "class Own(FewShotStudy):\n  def {0}(self, *args): return 2.0 and super().{0}(*args)\nsweep ="
    for method, again in (("run", 4), ("export", 0)):
        (folder := tmp_path / method).mkdir()
        script = SWEEP.replace("'mine'", "'wpz'").replace("study=FewShotStudy", "study=Own")
        (folder / "script.py").write_text(script.replace("sweep =", study.format(method)))
        printed = python(EDITS, json.dumps([("", ""), ("2.0", "3.0")]), cwd=folder)
        assert [json.loads(line)[0] for line in printed.splitlines()] == [4, again]
