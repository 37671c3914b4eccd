"""Imports point down the table in docs/architecture.md, and form no circle."""

import ast
import re
import subprocess
import sys
from collections import Counter
from graphlib import TopologicalSorter
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest

from tldt.deploy.mlflow_model import NEEDED_TO_TAG

ROOT = Path(__file__).parents[1]
ORDER = [
    *("tldt.cli", "analysis", "tldt.export", "tldt.crosslingual", "tldt.own", "tldt.heldout"),
    *(
        "tldt.fewshot",
        "tldt.studies",
        "tldt.pretraining",
        "tldt.deploy",
        "tldt.tagging",
        "tldt.custom",
        "tldt.model",
        "tldt.sweep",
        "tldt.data",
    ),
    *("tldt.migrations", "tldt.core"),
]
ENGINE = {"ray", "optuna", "mlflow"}
NEVER = {
    **dict.fromkeys(("analysis", "tldt.export", "tldt.deploy"), frozenset({"ray"})),
    **dict.fromkeys(("tldt.tagging", "tldt.custom"), ENGINE | {"tldt.sweep"}),
    "tldt.cli": set(),
    "tldt.model": ENGINE | {"tldt.sweep", "pydantic"},
    "tldt.sweep": {"tldt.data", "transformers"},
    "tldt.data": ENGINE | {"torch"},
}
STUDIES = {
    f"tldt.{name}"
    for name in ("export", "crosslingual", "own", "heldout", "fewshot", "studies", "pretraining")
}
TREES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): ast.parse(
        path.read_bytes()
    )
    for top in ("tldt", "analysis")
    for path in sorted((ROOT / top).rglob("*.py"))
}
del TREES["tldt"]  # It only names the public API.


def place_of(module, depth=2):
    return ".".join(module.split(".")[: depth if module.startswith("tldt.") else 1])


def imports(module):
    """Those inside functions too."""
    for node in ast.walk(TREES[module]):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{module} has a relative import"
            for alias in node.names:
                yield whole if (whole := f"{node.module}.{alias.name}") in TREES else node.module


def test_the_docs_have_the_same_table():
    section = (
        (ROOT / "docs/architecture.md").read_text(encoding="utf-8").split("## Layers")[1].split("\n## ")[0]
    )
    first_cells = "".join(re.findall(r"^\|([^|]*)", section, re.MULTILINE))
    assert [name.replace("/", ".") for name in re.findall(r"`([\w/]+)/`", first_cells)] == ["sweeps", *ORDER]


def test_imports_point_down():
    wrong = []
    for module in TREES:
        own = place_of(module)
        banned = {*NEVER.get(own, ENGINE), *ORDER[: ORDER.index(own)]}
        wrong += [f"{module}: {name}" for name in imports(module) if place_of(name) in banned]
    assert wrong == []


@pytest.mark.parametrize("depth", [3, 9], ids=["subpackages", "modules"])
def test_no_imports_form_a_circle(depth):
    def node(name):
        return place_of(name, depth) if name.startswith("tldt.") else name

    graph = TopologicalSorter()
    for module in TREES:
        graph.add(node(module), *{node(name) for name in imports(module) if name in TREES} - {node(module)})
    graph.prepare()
    assert graph.get_ready()


def test_no_two_public_classes_share_a_name():
    names = Counter(
        each.name for tree in TREES.values() for each in tree.body if isinstance(each, ast.ClassDef)
    )
    assert [name for name, count in names.items() if count > 1 and not name.startswith("_")] == []


def test_an_mlflow_model_asks_for_the_libraries_that_a_tagger_imports():
    places = ORDER[ORDER.index("tldt.tagging") :]
    tagging = [module for module in TREES if place_of(module) in set(places) - {"tldt.sweep"}]
    imported = {name.split(".")[0] for module in tagging for name in imports(module)}
    only_for_files = {"datasets", "pyarrow", "spacy"}  # A served model reads no files of examples.
    libraries = imported - sys.stdlib_module_names - only_for_files - {"tldt"}
    distributions = packages_distributions()
    assert {distributions[name][0].lower().replace("_", "-") for name in libraries} == set(NEEDED_TO_TAG)


TAG = "from tldt.cli.main import main; assert main(['tag', {!r}, {!r}]) == 0".format(
    *(str(ROOT / "tests/compatibility/version_2" / name) for name in ("taggers/tuned", "own/notes.txt"))
)


@pytest.mark.parametrize(
    ("code", "absent"),
    [
        ("import analysis.selection", ENGINE | {"torch"}),
        ("import tldt.fewshot.study, tldt.crosslingual.study", ENGINE),
        (TAG, ENGINE | STUDIES | {"tldt.sweep", "analysis"}),
        ("from tldt import evaluate, fit, serve, write_onnx", ENGINE | STUDIES | {"tldt.sweep", "analysis"}),
    ],
    ids=["results", "studies", "tldt tag", "the Python API"],
)
def test_nothing_arrives_indirectly(code, absent):
    script = f"{code}; import sys; print(*sys.modules, file=sys.stderr)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert not absent & set(loaded.stderr.split())
