"""The cache folder, content hashes, and writes that a crash or a full disk cannot leave half done."""

import hashlib
import json
import os
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


def cache_dir() -> Path:
    """Where downloads and encoded sentences are kept."""
    if chosen := os.environ.get("TLDT_CACHE"):
        return Path(chosen).expanduser()
    from platformdirs import user_cache_path  # The model layer must import on a machine without it.

    return user_cache_path("tldt", appauthor=False)


def digest(value: object) -> str:
    """A short hash of a JSON value that is the same in every process."""
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]


def file_sha256(path: Path) -> str:
    """The checksum of a file's content."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@contextmanager
def atomic_path(path: Path) -> Iterator[Path]:
    """Yield a scratch file that replaces `path` only if the block succeeds."""
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".{path.name}.{uuid.uuid4().hex}.part")
    try:
        yield scratch
        with scratch.open("rb") as file:
            os.fsync(file.fileno())
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


def write_whole(path: Path, content: bytes) -> None:
    """Write all of `content`, or leave the file as it was."""
    with atomic_path(path) as scratch:
        scratch.write_bytes(content)
