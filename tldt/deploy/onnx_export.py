"""A saved tagger as one ONNX graph, from a sentence's pieces to each word's score for each tag."""

import json
import os
import shutil
import warnings
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from tldt.core import UserError, new_folder
from tldt.data.text import Words, cutting, words
from tldt.model.encoder.network import Encoder
from tldt.model.encoder.pieces import CASE_STEP
from tldt.model.systems.base import System
from tldt.model.systems.chain import ChainPredictor
from tldt.tagging.loading import load_system
from tldt.tagging.tagger import Tagger

FORMAT_VERSION = 1
_INPUTS = ("ids", "starts", "ends", "cases")
_TRACED = ("Ada", "Lovelace", "wrote", "unforgettable", "programs", ".")
_CHECKED = [
    ("Yes",),
    ("In", "1843", ",", "NASA", "and", "eBay", "did", "not", "exist", "in", "London", "yet", "!"),
]
_NEVER = -1e9


def write_onnx(tagger: Tagger, to: str | os.PathLike[str]) -> None:
    """Write a tagger as an ONNX graph, with its tokenizer and `tag.py`, which shows how to run them.

    Args:
        tagger: An adapted few-shot tagger with `system=crf`, and without `pairwise`.
        to: A new or empty folder.

    Raises:
        UserError: The extra `onnx` is missing, `to` is taken or cannot be written, the tagger is of
            another kind, or the graph's scores would differ from the tagger's.
    """
    if not (find_spec("onnx") and find_spec("onnxruntime")):
        raise UserError("this needs the extra `onnx`: pip install onnx onnxruntime")
    tagger.check_ready()
    with new_folder(Path(to), last="tagger.json") as draft, torch.no_grad():
        graph = _Graph(*_in_full_precision(tagger))
        with warnings.catch_warnings(action="ignore"):  # The tracer warns of each shape that it reads.
            axes = {name: {0: "pieces" if name == "ids" else "words"} for name in (*_INPUTS, "scores")}
            torch.onnx.export(
                graph,
                graph.inputs(_TRACED),
                draft / "model.onnx",
                input_names=list(_INPUTS),
                output_names=["scores"],
                dynamic_axes=axes,
                dynamo=False,
            )
        _check(graph, draft / "model.onnx")
        cutter = graph.encoder.cutter
        tokenizer = cutter.tokenizer.backend_tokenizer
        tokenizer.no_truncation()
        tokenizer.no_padding()
        (draft / "tokenizer.json").write_text(tokenizer.to_str(), encoding="utf-8")
        shutil.copyfile(Path(__file__).with_name("onnx_example.py.txt"), draft / "tag.py")
        for module in (words, cutting):
            shutil.copyfile(module.__file__ or "", draft / Path(module.__file__ or "").name)
        info = {"version": FORMAT_VERSION, **cutter.description(), **graph.decoding()}
        (draft / "tagger.json").write_text(json.dumps(info), encoding="utf-8")


def _in_full_precision(tagger: Tagger) -> tuple[System, ChainPredictor]:
    """The same tagger on the CPU in fp32, since ONNX Runtime lacks most operations in bf16."""
    folder, adapted = tagger.folder, tagger.adapted
    if adapted is None or not isinstance(adapted.predictor, ChainPredictor):
        raise UserError("only a few-shot tagger with system=crf can be written as ONNX")
    if vars(tagger.system.settings).get("pairwise"):
        raise UserError(
            "a tagger with pairwise=true encodes its examples with each text, so it has no ONNX form"
        )
    system = load_system(folder.with_settings(precision="fp32"))
    predictor = (restored := system.cpu().restore(adapted.to_bytes())).predictor
    assert isinstance(predictor, ChainPredictor)
    return restored.system, predictor


class _Graph(nn.Module):
    """All that is fitted to the examples becomes a constant, so the sentences themselves are left behind."""

    def __init__(self, system: System, predictor: ChainPredictor) -> None:
        super().__init__()
        assert system.embedder.encoder is not None
        self.system = system.requires_grad_(False)
        self.encoder: Encoder = system.embedder.encoder
        self.predictor = predictor
        self.eval()

    def inputs(self, words: Words) -> tuple[Tensor, ...]:
        ((window,),) = self.encoder.cutter.windows([words])
        marked, starts = torch.tensor(window.ids), torch.tensor(window.firsts)
        return marked % CASE_STEP, starts, starts + torch.tensor(window.sizes), marked[starts] // CASE_STEP

    def forward(self, ids: Tensor, starts: Tensor, ends: Tensor, cases: Tensor) -> Tensor:
        embedder, positions = self.system.embedder, torch.ones_like(ids).cumsum(0) - 1
        inside = ((positions >= starts[:, None]) & (positions < ends[:, None])).float()  # [words, pieces]
        states = self.encoder.piece_states(ids, (cases.float() @ inside).long())
        words = (
            inside @ states / inside.sum(dim=1, keepdim=True)
            if embedder.settings.pooling == "mean"
            else states[starts]
        )
        embedder.remembered = {_TRACED: embedder.head(words)}
        try:
            return self.predictor.emissions([_TRACED])
        finally:
            embedder.remembered = {}

    def decoding(self) -> dict[str, Any]:
        theta, forbidden = self.predictor.theta, self.predictor.forbidden
        moves = theta if forbidden is None else theta.masked_fill(forbidden, _NEVER)
        return {"tags": self.predictor.tag_set.names, "transitions": moves.clamp(min=_NEVER).tolist()}


def _check(graph: _Graph, path: Path) -> None:
    """Tracing can fix a length in silence, so the graph shows on other sentences that it is the tagger."""
    import onnxruntime

    session = onnxruntime.InferenceSession(str(path))
    for sentence in _CHECKED:
        given = dict(zip(_INPUTS, graph.inputs(sentence), strict=True))
        try:
            (scores,) = session.run(
                None, {each.name: given[each.name].numpy() for each in session.get_inputs()}
            )
            is_same = torch.allclose(
                torch.from_numpy(scores), graph.predictor.emissions([sentence]), atol=0.01
            )
        except Exception:  # ONNX Runtime's errors share no base class.
            is_same = False
        if not is_same:
            raise UserError(
                "this tagger's encoder or emission cannot be written as ONNX: its scores would differ"
            )
