"""Cache files that are costly to make, and are a pure function of their name.

Each has its checksum in a file beside it, written last, so a damaged or half-written one counts
as missing and is made again.
"""

import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from filelock import FileLock

from tldt.files import atomic_path, cache_dir, file_sha256


@dataclass(frozen=True, kw_only=True)
class Asset:
    name: str
    """Its path inside the cache folder."""
    build: Callable[[Path], object]
    """Writes the content to the given file."""
    driver_only: bool = False
    """Only the driver can build it, and a node needs it before it builds the other assets."""


def asset_path(name: str) -> Path:
    return cache_dir() / name


def checksum(name: str) -> str | None:
    """The checksum of the asset's file, or None if it is missing or damaged."""
    path = asset_path(name)
    try:
        recorded, status = _checksum_path(name).read_bytes(), path.stat()
        # A file that changed a moment ago could change again within the same tick of its clock.
        is_settled = time.time() - status.st_ctime > 0.1
        stamp = (status.st_ino, status.st_size, status.st_ctime_ns)
        actual = _sha256_once(path, stamp) if is_settled else file_sha256(path)
    except FileNotFoundError:
        return None
    return actual if recorded == actual.encode() else None


def is_intact(name: str) -> bool:
    return checksum(name) is not None


def store(name: str, write: Callable[[Path], object]) -> None:
    with atomic_path(asset_path(name)) as scratch:
        write(scratch)
        written = file_sha256(scratch)
    with atomic_path(_checksum_path(name)) as scratch:
        scratch.write_text(written)


def locked(name: str) -> FileLock:
    """Held while an asset is made, so that the workers of a node do not all make it."""
    path = asset_path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    return FileLock(path.with_name(f".{path.name}.lock"))


def ensure(asset: Asset) -> Path:
    """The asset's file, built here and now unless the cache holds it whole."""
    if not is_intact(asset.name):
        with locked(asset.name):
            if not is_intact(asset.name):
                store(asset.name, asset.build)
    return asset_path(asset.name)


@cache
def _sha256_once(path: Path, stamp: tuple[int, int, int]) -> str:
    """A process reads a file through once, and again only if its `stamp` changes."""
    return file_sha256(path)


def _checksum_path(name: str) -> Path:
    return asset_path(f"{name}.sha256")
