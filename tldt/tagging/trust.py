"""Custom code in a model or a sweep's folder runs only with the user's consent."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from tldt.config_file import ConfigFile
from tldt.errors import UserError
from tldt.files import cache_dir, digest
from tldt.model import custom


def load_custom_code(config: ConfigFile, folder: Path, *, trust_code: bool) -> None:
    """Run the files that `config.yaml` names."""
    paths = {name: folder / file for name, file in config.custom.items()}
    if paths and not trust_code:
        raise UserError(
            f"this model runs its author's code: {', '.join(map(str, paths.values()))}. "
            "Read it, then pass --trust-code (in Python, trust_code=True)"
        )
    try:
        sources = {name: path.read_text(encoding="utf-8") for name, path in paths.items()}
    except OSError as error:
        raise UserError(f"{error.filename}: {error.strerror}") from None
    custom.load(sources)


def remember_as_own(sources: Mapping[str, str]) -> None:
    """The user has just run this code in a sweep, so exporting that sweep need not ask."""
    for source in sources.values():
        with suppress(OSError):
            _mark(source).parent.mkdir(parents=True, exist_ok=True)
            _mark(source).write_text(source, encoding="utf-8")


def is_own(source: str) -> bool:
    return _mark(source).is_file() and _mark(source).read_text(encoding="utf-8") == source


def _mark(source: str) -> Path:
    return cache_dir() / "own-code" / f"{digest(source)}.py"
