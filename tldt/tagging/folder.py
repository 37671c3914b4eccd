"""An exported model's files.

`config.yaml` holds its parameters, `weights.safetensors` what was learned, and `model.json` the rest.
A Hub encoder is pinned there by its commit. One that came from a folder is copied into `encoder/`.
"""

import json
import os
import shutil
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from safetensors import SafetensorError
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from tldt.config_file import ConfigFile, read_config
from tldt.errors import UserError
from tldt.files import file_sha256
from tldt.model.devices import CPU, Precision, choose_device
from tldt.model.source import EncoderSource, Pretrained, locate

FORMAT_VERSION = 2
"""Version 2 adds `pretrained.safetensors`. A model without that file is still written as version 1."""
CONFIG, WEIGHTS, MANIFEST, ENCODER = "config.yaml", "weights.safetensors", "model.json", "encoder"
PRETRAINED = "pretrained.safetensors"
BASE = "base"
"""The name of the ready model."""
READY = Path(__file__).parents[1] / "ready"


@dataclass(frozen=True)
class ModelFolder:
    """An exported model, opened for reading."""

    path: Path
    config: ConfigFile
    manifest: dict[str, Any]

    @classmethod
    def open(cls, name: str | os.PathLike[str], *, ready: bool = False) -> "ModelFolder":
        """`base` is the ready model, unless a folder has that name and `ready` is false."""
        path = Path(name)
        if os.fspath(name) == BASE and (ready or not path.is_dir()):
            path = READY / BASE
        try:
            manifest = json.loads((path / MANIFEST).read_bytes())
            version = manifest["version"]
        except OSError:
            raise UserError(f"{path} is not a model from `tldt export`: it has no {MANIFEST}") from None
        except (ValueError, KeyError, TypeError):
            raise UserError(f"{path / MANIFEST} is damaged") from None
        if version not in (1, FORMAT_VERSION):
            raise UserError(f"{path / MANIFEST}: version {version!r} needs a newer tldt")
        return cls(path, read_config(path / CONFIG), manifest)

    def precision(self, configured: Precision) -> Precision:
        """A model that was fitted when `auto` meant fp32 on every CPU keeps that meaning, and its results."""
        is_older = configured == "auto" and not self.manifest.get("auto_uses_bf16")
        return "fp32" if is_older and choose_device() == CPU else configured

    def encoder(self) -> EncoderSource:
        """The very encoder that it was fitted on."""
        pinned = self.manifest["encoder"]
        source = locate(str((self.path / ENCODER).absolute()) if pinned is None else pinned)
        if (checksum := self.manifest.get("pretrained_sha256")) is None:
            return source
        if not (self.path / PRETRAINED).is_file() or file_sha256(self.path / PRETRAINED) != checksum:
            raise UserError(
                f"{self.path / PRETRAINED} is missing or damaged: its checksum is not the one in {MANIFEST}"
            )
        # Each node finds the ready model in its own copy of the package.
        file = (
            _ready_weights if self.path == READY / BASE else partial(Path, self.path.absolute(), PRETRAINED)
        )
        return replace(source, pretrained=Pretrained(checksum[:16], file))

    def load_into(self, module: nn.Module, expected: set[str], optional: Collection[str] = ()) -> None:
        """Give `module` the stored weights, which must be those `expected`, less any that are `optional`."""
        path = self.path / WEIGHTS
        try:
            if file_sha256(path) != self.manifest["weights_sha256"]:
                raise UserError(f"{path} is damaged: its checksum is not the one in {MANIFEST}")
            weights = load_file(path)
            if odd := (weights.keys() ^ expected) - set(optional):
                raise RuntimeError(f"{min(odd)} is in only one of them")
            module.load_state_dict(weights, strict=False)
        except OSError as error:
            raise UserError(f"{path}: {error.strerror}") from None
        except (RuntimeError, SafetensorError) as error:
            raise UserError(f"{path} does not fit {CONFIG}: {error}") from None


def write_model(path: Path, weights: dict[str, Tensor], source: EncoderSource, facts: dict[str, Any]) -> None:
    """Write everything but `config.yaml`. `facts` is what the model's loader needs besides."""
    save_file({name: tensor.cpu().contiguous() for name, tensor in weights.items()}, path / WEIGHTS)
    (path / WEIGHTS).chmod(0o644)
    for file in source.local_files:
        (path / ENCODER).mkdir(exist_ok=True)
        shutil.copyfile(file, path / ENCODER / file.name)
    if source.pretrained:
        shutil.copyfile(source.pretrained.file(), path / PRETRAINED)
        corpora = source.pretrained.load()[1]["corpora"]
        facts = {"pretrained_sha256": file_sha256(path / PRETRAINED), "pretrained_on": corpora, **facts}
    manifest = {
        "version": FORMAT_VERSION if source.pretrained else 1,
        "encoder": None if source.local_files else f"{source.name}@{source.fingerprint}",
        "weights_sha256": file_sha256(path / WEIGHTS),
        "auto_uses_bf16": True,
        **facts,
    }
    (path / MANIFEST).write_text(json.dumps(manifest, indent=2) + "\n", encoding="utf-8")


def _ready_weights() -> Path:
    return READY / BASE / PRETRAINED
