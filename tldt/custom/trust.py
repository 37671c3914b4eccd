"""Custom code in a model or a sweep's folder runs only with the user's consent."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from tldt.core import UserError, cache_dir, digest
from tldt.custom import own_code as custom
from tldt.custom.own_code import OwnCode

MODULES = "custom/modules"
"""The folder, in an exported model, of the modules that its scripts import."""


def load_custom_code(files: Mapping[str, str], folder: Path, *, trust_code: bool) -> None:
    """Run the `files` in `folder`, which its `config.yaml` names."""
    if not files:
        return
    scripts = {name: folder / file for name, file in files.items()}
    modules = {
        path.relative_to(folder / MODULES).as_posix(): path for path in (folder / MODULES).rglob("*.py")
    }
    if not trust_code:
        paths = [*scripts.values(), *modules.values()]
        raise UserError(
            f"this model runs its author's code: {', '.join(map(str, paths))}. "
            "Read it, then pass --trust-code (in Python, trust_code=True)"
        )
    try:
        sources = [
            {name: path.read_text("utf-8") for name, path in each.items()} for each in (scripts, modules)
        ]
    except OSError as error:
        raise UserError(f"{error.filename}: {error.strerror}") from None
    custom.load(OwnCode(sources[0], sources[1]))


def remember_as_own(code: OwnCode) -> None:
    """The user has just run this code in a sweep, so exporting that sweep need not ask."""
    for source in (*code.scripts.values(), *code.modules.values()):
        with suppress(OSError):
            _mark(source).parent.mkdir(parents=True, exist_ok=True)
            _mark(source).write_text(source, encoding="utf-8")


def is_own(code: OwnCode) -> bool:
    """Whether a sweep on this machine has run all of it."""
    sources = (*code.scripts.values(), *code.modules.values())
    return all(_mark(each).is_file() and _mark(each).read_text(encoding="utf-8") == each for each in sources)


def _mark(source: str) -> Path:
    return cache_dir() / "own-code" / f"{digest(source)}.py"
