"""Fills in a cluster template. It edits the text, so that the template's comments survive."""

import json
import re
import shlex
from collections.abc import Mapping
from importlib import metadata
from pathlib import Path

from tldt.core import PACKAGE, atomic_path

_REMOTE = "~/tldt-cluster"


def write_cluster_file(
    template: Path, target: Path, settings: Mapping[str, object], *, venv: str | None = None
) -> Path | None:
    """Write `template` with `settings` in place of its own. Returns where an edited `target` was moved."""
    values = dict(settings)
    if venv is not None:
        command = [f"bash {_REMOTE}/setup.sh existing {shlex.quote(venv)}"]
        values |= {"head_setup_commands": command, "worker_setup_commands": command}
    text = re.sub(r"ray==[\d.]+", f"ray=={metadata.version('ray')}", template.read_text())
    if template.parent.resolve() != Path("cluster").resolve():
        # Not at the root of a checkout, so the template's relative paths would not hold.
        values |= {
            f"{_REMOTE}/tldt": str(PACKAGE),
            f"{_REMOTE}/analysis": str(PACKAGE.with_name("analysis")),
            f"{_REMOTE}/sweeps": str(template.parent.with_name("sweeps")),
            f"{_REMOTE}/setup.sh": str(template.with_name("setup.sh")),
        }
        if template.is_relative_to(PACKAGE):
            text = text.replace(f"{_REMOTE}/pyproject.toml", f"{_REMOTE}/requirements.txt")
            values[f"{_REMOTE}/requirements.txt"] = str(_write_requirements(target))
        else:
            values[f"{_REMOTE}/pyproject.toml"] = str(PACKAGE.with_name("pyproject.toml"))
    for key, value in values.items():
        text = _with_value(text, key, value)

    backup = None
    untouched = [text, *(each.read_text() for each in template.parent.glob("*.yaml"))]
    if target.exists() and target.read_text() not in untouched:
        backup = target.replace(target.with_name(f"{target.name}.bak"))
    with atomic_path(target) as scratch:
        scratch.write_text(text)
    return backup


def _with_value(text: str, key: str, value: object) -> str:
    line = rf"^( *{re.escape(key)}:) .*$"
    written = json.dumps(value, ensure_ascii=False)  # JSON is YAML.
    text, count = re.subn(line, lambda found: f"{found[1]} {written}", text, flags=re.MULTILINE)
    assert count == 1, f"the template has {count} lines for {key}"
    return text


def _write_requirements(beside: Path) -> Path:
    """An installed package has no pyproject.toml for the nodes to read."""
    path = beside.resolve().with_name("cluster-requirements.txt")
    path.write_text(
        "".join(f"{each}\n" for each in metadata.requires("tldt") or () if "extra ==" not in each)
    )
    return path
