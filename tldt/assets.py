"""The first release's names for `tldt.stages`, which studies written against it import."""

from tldt.stages import Stage as Asset
from tldt.stages import ensure, is_intact
from tldt.stages import stage_path as asset_path

__all__ = ["Asset", "asset_path", "ensure", "is_intact"]
