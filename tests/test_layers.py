"""Imports point down the table in docs/architecture.md, never up."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
LAYERS = [
    ["tldt.cli"],
    ["analysis"],
    ["tldt.crosslingual", "tldt.own", "tldt.serving"],
    ["tldt.fewshot"],
    ["tldt.tagging", "tldt.pretraining", "tldt.studies.base", "tldt.custom", "tldt.tagging.config_file"],
    ["tldt.model"],
    ["tldt.sweep"],
    ["tldt.data", "tldt.model.crf"],
    [
        "tldt.assets",
        "tldt.core.stages",
        "tldt.core.checkpoints",
        "tldt.core.settings",
        "tldt.core.errors",
        "tldt.core.files",
        "tldt.core.sources",
        "tldt.core.validation",
    ],
]
RANK = {package: rank for rank, packages in enumerate(LAYERS) for package in packages}
ENGINE = {"ray", "optuna", "mlflow"}
NEVER = {
    "analysis": {"ray"},
    "tldt.cli": set(),
    "tldt.sweep": {"tldt.data", "tldt.model.crf", "transformers"},
    "tldt.data": ENGINE | {"torch", "tldt.model.crf"},
}
SOURCES = [path for top in ("tldt", "analysis") for path in sorted((ROOT / top).rglob("*.py"))]


def package_of(module):
    return ".".join(module.split(".")[: 2 if module.startswith("tldt.") else 1])


def imports(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (package_of(alias.name) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import"
            yield from (package_of(f"{node.module}.{alias.name}") for alias in node.names)


def test_imports_point_down():
    wrong = []
    for path in SOURCES:
        own = package_of(".".join(path.relative_to(ROOT).with_suffix("").parts))
        if own == "tldt.__init__":
            continue
        banned = NEVER.get(own, ENGINE)
        wrong += [
            f"{path}: {name}" for name in imports(path) if name in banned or RANK.get(name, 99) < RANK[own]
        ]
    assert wrong == []


@pytest.mark.parametrize(
    ("code", "absent"),
    [
        ("import analysis.selection", ENGINE | {"torch"}),
        ("import tldt.fewshot.study, tldt.crosslingual.study", ENGINE),
    ],
)
def test_nothing_heavy_arrives_indirectly(code, absent):
    script = f"{code}; import sys; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert not absent & set(loaded.stdout.split())
