"""The code of a user's own parts and study, as a sweep's ledger keeps it."""

from collections.abc import Container
from pathlib import Path, PurePosixPath

from analysis.selection import Results
from tldt.errors import UserError
from tldt.model import custom
from tldt.model.custom import OwnCode
from tldt.studies import BUILT_IN, study_class
from tldt.sweep.study import Study
from tldt.tagging.trust import MODULES, is_own


def code_of(results: Results, names: Container[object]) -> OwnCode:
    """What defines those of `names` that are not built in."""
    description = results.plan.description
    scripts = {name: code for name, code in description.get("custom", {}).items() if name in names}
    modules = description.get("modules", {}) if scripts else {}
    steps = [step for path in modules for step in PurePosixPath(path).parts]
    if not all(name.isidentifier() for name in scripts) or {"/", "//", ".."} & set(steps):
        raise UserError(
            f"{results.folder} is damaged: {', '.join([*scripts, *modules])} cannot name custom code"
        )
    return OwnCode(scripts, modules)


def write_code(code: OwnCode, folder: Path) -> None:
    """Into an exported model."""
    files = {f"custom/{name}.py": source for name, source in code.scripts.items()}
    for name, source in (files | {f"{MODULES}/{path}": each for path, each in code.modules.items()}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(source, encoding="utf-8")


def study_of(results: Results) -> type[Study]:
    """The sweep's study. A user's own is loaded only if it ran on this machine."""
    plan = results.plan
    if (
        (name := plan.description.get("study"))
        and (code := code_of(results, {name})).scripts
        and is_own(code)
    ):
        custom.load(code)
        return study_class(name)
    return study_class(plan.kind) if plan.kind in BUILT_IN else Study
