"""A saved tagger as a folder of ONNX graphs, with the code that runs them."""

import json
import os
import re
import shutil
from importlib.metadata import files
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Literal, cast

import phonenumbers
import torch

from tldt.core import PACKAGE, UserError, new_folder, user_path
from tldt.deploy.onnx_graphs import write_encoder, write_scorer
from tldt.deploy.onnx_int8 import OnnxProduct
from tldt.model.decoding.chains import Chain
from tldt.model.decoding.predictor import Nothing
from tldt.model.encoder.int8 import quantise
from tldt.model.systems.chain import ChainPredictor
from tldt.tagging.loading import load_system
from tldt.tagging.tagger import Tagger

FORMAT_VERSION = 4
Precision = Literal["int8", "fp32"]
_NEVER = -1e9
_OWN_IMPORT = re.compile(r"^from (tldt(?:\.\w+)*)\.(\w+) import", re.MULTILINE)
_NEEDLESS_IN_PHONENUMBERS = ("geodata", "carrierdata", "tzdata", "__pycache__", "*.pyi")


def write_onnx(tagger: Tagger, to: str | os.PathLike[str], *, precision: Precision | None = None) -> None:
    """Write a tagger as ONNX graphs, with its tokenizer and `tag.py`, which runs them.

    Args:
        tagger: An adapted few-shot tagger with `system=crf`, and without `pairwise`.
        to: A new or empty folder.
        precision: "int8" or "fp32". By default it is int8 for the ready models' taggers, and else fp32.

    Raises:
        UserError: The extra `onnx` is missing, `to` is taken or cannot be written, the tagger is of
            another kind, or the graph's scores would differ from the tagger's.
    """
    if not (find_spec("onnx") and find_spec("onnxruntime")):
        raise UserError("this needs the extra `onnx`: pip install onnx onnxruntime")
    tagger.check_ready()
    precision = _checked_precision(tagger, precision)
    with new_folder(user_path(to), last="tagger.json") as draft, torch.no_grad():
        selector = tagger.finder.selector
        info: dict[str, Any] = {
            "version": FORMAT_VERSION,
            "rules": [rule._asdict() for rule in tagger.finder.rules.rules],
            "threshold": selector.threshold,
            "calibration": selector.calibration,
            "within": selector.inner and selector.inner.within,
            "edges": tagger.finder.edges._asdict(),
        }
        if not isinstance(selector.predictor, Nothing):
            info |= _write_graphs(tagger, precision, draft)
        _copy_code(Path(__file__).with_name("onnx_folder") / "tag.py", draft)
        if any(rule.contact in ("phone", "fax") for rule in tagger.finder.rules.rules):
            _copy_phonenumbers(draft / "phonenumbers")
        (draft / "tagger.json").write_text(json.dumps(info), encoding="utf-8")


def _checked_precision(tagger: Tagger, given: Precision | None) -> Precision:
    manifest = tagger.folder.manifest
    if given is None:
        return "int8" if manifest.int8 and manifest.settings.get("precision", "auto") == "auto" else "fp32"
    if given not in ("int8", "fp32"):
        raise UserError(f"precision must be int8 or fp32, not {given!r}")
    if given == "int8" and not manifest.int8:
        raise UserError("precision: int8 is for the ready models' taggers, on which its cost is known")
    return given


def _copy_code(file: Path, folder: Path) -> None:
    """Copy a module and all of tldt's that it imports, which then import each other by their short names."""
    code = file.read_text(encoding="utf-8")
    (folder / file.name).write_text(_OWN_IMPORT.sub(r"from \2 import", code), encoding="utf-8")
    for package, name in _OWN_IMPORT.findall(code):
        if not (folder / f"{name}.py").exists():
            _copy_code(PACKAGE.parent.joinpath(*package.split("."), f"{name}.py"), folder)


def _copy_phonenumbers(target: Path) -> None:
    """Copy the library with its licence, so that the folder needs nothing more to be installed."""
    ignored = shutil.ignore_patterns(*_NEEDLESS_IN_PHONENUMBERS)
    shutil.copytree(Path(phonenumbers.__file__).parent, target, ignore=ignored, copy_function=shutil.copyfile)
    for file in files("phonenumbers") or ():
        if file.name.startswith("LICENSE"):
            shutil.copyfile(str(file.locate()), target / file.name)


def _write_graphs(tagger: Tagger, precision: Precision, folder: Path) -> dict[str, Any]:
    """Write the graphs and the tokenizer. Returns what `tagger.json` has to say of them."""
    twin = _exportable(tagger, precision)
    assert twin.adapted is not None
    embedder, selector = twin.adapted.system.requires_grad_(False).embedder, twin.finder.selector
    encoder = embedder.encoder
    assert encoder is not None
    levels = [selector.predictor, *([selector.inner.predictor] if selector.inner else [])]
    predictors = cast(list[ChainPredictor], levels)
    write_encoder(encoder, folder / "model.onnx", is_rounded=precision == "int8")
    write_scorer(embedder, predictors, folder / "scorer.onnx")
    tokenizer = encoder.cutter.tokenizer.backend_tokenizer
    tokenizer.no_truncation()
    tokenizer.no_padding()
    (folder / "tokenizer.json").write_text(tokenizer.to_str(), encoding="utf-8")
    return encoder.cutter.description() | {
        "precision": precision,
        "width": embedder.width,
        "pooling": embedder.settings.pooling,
        "chains": [_as_json(each.chain) for each in predictors],
    }


def _as_json(chain: Chain) -> dict[str, Any]:
    arrays = {
        "transitions": chain.transitions.clip(min=_NEVER).tolist(),
        "forbidden": chain.forbidden.tolist(),
    }
    return chain._asdict() | arrays


def _exportable(tagger: Tagger, precision: Precision) -> Tagger:
    """The same tagger on the CPU in fp32, since ONNX Runtime lacks most operations in bf16."""
    folder, adapted = tagger.folder.with_settings(precision="fp32"), tagger.adapted
    if adapted is None or not isinstance(adapted.predictor, ChainPredictor):
        raise UserError("only a few-shot tagger with system=crf can be written as ONNX")
    if tagger.system.settings.is_on("pairwise"):
        raise UserError(
            "a tagger with pairwise=true encodes its examples with each text, so it has no ONNX form"
        )
    system = load_system(folder, device="cpu")
    if precision == "int8":
        quantise(system.embedder.load_encoder(), OnnxProduct)
    return Tagger(folder, system, system.restore(adapted.to_bytes()), nested=tagger.task.nested)
