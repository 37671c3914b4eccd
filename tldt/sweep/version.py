"""Names the code that is running by its content, which is the same in a checkout, a wheel or a copy."""

from functools import cache
from pathlib import Path

from tldt.files import digest, file_sha256

PACKAGE = Path(__file__).resolve().parents[1]


@cache
def code_version() -> str:
    sources = {
        path.relative_to(PACKAGE).as_posix(): file_sha256(path)
        for path in PACKAGE.rglob("*.py")
        if path.relative_to(PACKAGE).parts[0] != "bundled"
    }
    return digest(sources)[:10]
