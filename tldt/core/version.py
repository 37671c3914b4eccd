"""Names the code that is running by its content, which is the same in a checkout, a wheel or a copy."""

from functools import cache
from pathlib import Path

from tldt.core.files import digest, file_sha256

PACKAGE = Path(__file__).resolve().parents[1]
ANALYSIS = PACKAGE.with_name("analysis")


@cache
def code_version(analysis: str | None = None) -> str:
    """Of both packages. Workers have no copy of `analysis`, and are told its version."""
    return digest([_version_of(PACKAGE), analysis or analysis_version()])[:10]


def analysis_version() -> str:
    """Of the package `analysis` alone."""
    return _version_of(ANALYSIS)


@cache
def _version_of(package: Path) -> str:
    files = (path.relative_to(package) for path in package.rglob("*.py"))
    return digest(
        {path.as_posix(): file_sha256(package / path) for path in files if path.parts[0] != "bundled"}
    )
