"""Cache files that are costly to make, and are a pure function of their name.

Each has its checksum in a file beside it, written last, so a damaged or half-written one counts
as missing and is made again.
"""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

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


def is_intact(name: str) -> bool:
    try:
        return _checksum_path(name).read_bytes() == file_sha256(asset_path(name)).encode()
    except FileNotFoundError:
        return False


def store(name: str, write: Callable[[Path], object]) -> None:
    with atomic_path(asset_path(name)) as scratch:
        write(scratch)
        checksum = file_sha256(scratch)
    with atomic_path(_checksum_path(name)) as scratch:
        scratch.write_text(checksum)


def ensure(asset: Asset) -> Path:
    """The asset's file, built here and now unless the cache holds it whole."""
    if not is_intact(asset.name):
        store(asset.name, asset.build)
    return asset_path(asset.name)


def _checksum_path(name: str) -> Path:
    return asset_path(f"{name}.sha256")
