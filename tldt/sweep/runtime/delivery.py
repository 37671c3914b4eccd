"""Copies cache files between nodes through Ray, so that they need no shared file system."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import ray

from tldt import assets
from tldt.assets import Asset
from tldt.files import cache_dir, file_sha256

CHUNK = 16 * 2**20


class DamagedCopyError(Exception):
    pass


class Depot:
    """An actor that serves the files of a cache folder."""

    def __init__(self, folder: str | None = None) -> None:
        self._folder = Path(folder) if folder else cache_dir()

    def read(self, name: str, offset: int) -> bytes:
        with (self._folder / name).open("rb") as file:
            file.seek(offset)
            return file.read(CHUNK)


def copy_from(depot: Any, name: str, checksum: str) -> None:
    """Put a depot's file in this node's cache, unless that very file is there."""

    def download(path: Path) -> None:
        with path.open("wb") as file:
            while file.write(ray.get(depot.read.remote(name, file.tell()))) == CHUNK:
                pass
        if file_sha256(path) != checksum:
            raise DamagedCopyError(f"the cache file {name} was damaged while the sweep ran")

    with assets.locked(name):
        if assets.checksum(name) != checksum:
            assets.store(name, download)


def obtain(asset: Asset, depot: Any, checksums: Mapping[str, str]) -> None:
    """Make sure that this node has the asset: the head's copy if possible, or else a new one."""
    if depot is not None and asset.name in checksums:
        try:
            copy_from(depot, asset.name, checksums[asset.name])
        except (DamagedCopyError, FileNotFoundError):
            if asset.driver_only:
                raise
    assets.ensure(asset)
