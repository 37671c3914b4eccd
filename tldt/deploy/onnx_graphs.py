"""Traces a tagger into two graphs. The encoder's takes a batch, and the scorer's one sentence."""

import warnings
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import torch
from torch import Tensor, nn

from tldt.core import UserError
from tldt.data.text import Words
from tldt.model.encoder.batching import model_inputs
from tldt.model.encoder.devices import CPU
from tldt.model.encoder.embedder import Embedder
from tldt.model.encoder.network import Encoder
from tldt.model.encoder.pieces import CASE_STEP
from tldt.model.systems.chain import ChainPredictor

_TRACED: list[Words] = [("Ada", "Lovelace", "wrote", "unforgettable", "programs", "."), ("She", "did", ".")]
_CHECKED: list[Words] = [
    ("Yes",),
    ("In", "1843", ",", "NASA", "and", "eBay", "did", "not", "exist", "in", "London", "yet", "!"),
    ("Nor", "did", "Oslo", "."),
]
# Errors, as a share of the size of a piece's state.
_MOST_ERROR, _MOST_ERROR_IF_ROUNDED = 0.001, 0.3
_MOST_ERROR_IN_A_SCORE = 0.01


class _Traced(nn.Module):
    """A function of tensors, as the module that the exporter wants. `owner` holds its weights."""

    def __init__(self, owner: nn.Module, function: Callable[..., object]) -> None:
        super().__init__()
        self.owner, self.forward = owner, function
        self.eval()


def write_encoder(encoder: Encoder, path: Path, *, is_rounded: bool) -> None:
    """Write the graph from padded windows, [windows, pieces], to their states."""

    def inputs(sentences: Sequence[Words]) -> dict[str, Tensor]:
        windows = [window for (window,) in encoder.cutter.windows(sentences)]
        batch = model_inputs(windows, encoder.cutter.pad_id, CPU)
        marked = batch["input_ids"]
        return {"ids": marked % CASE_STEP, "cases": marked // CASE_STEP, "mask": batch["attention_mask"]}

    _export(_Traced(encoder, encoder.piece_states), inputs(_TRACED), ["states"], ["windows", "pieces"], path)
    run, most = _runner(path), _MOST_ERROR_IF_ROUNDED if is_rounded else _MOST_ERROR
    for given in (inputs(_CHECKED), inputs(_CHECKED[:1])):
        (states,), expected = run(given), encoder.piece_states(**given)
        errors = (states - expected).norm(dim=2) / expected.norm(dim=2)
        if not errors[given["mask"] == 1].max() <= most:
            raise _cannot_convert()


def write_scorer(embedder: Embedder, predictors: Sequence[ChainPredictor], path: Path) -> None:
    """Write the graph from a sentence's word vectors to each predictor's scores.

    All that is fitted to the examples becomes a constant, so the sentences themselves are left behind.
    """
    encoder = embedder.encoder
    assert encoder is not None

    def scores(vectors: Tensor) -> tuple[Tensor, ...]:
        embedder.remembered = {_TRACED[0]: embedder.head(vectors)}
        try:
            return tuple(each.emissions(_TRACED[:1]) for each in predictors)
        finally:
            embedder.remembered = {}

    outputs = ["scores", "inner_scores"][: len(predictors)]
    _export(_Traced(embedder.head, scores), {"vectors": encoder(_TRACED[:1])}, outputs, ["words"], path)
    run = _runner(path)
    for words in _CHECKED:
        for found, predictor in zip(run({"vectors": encoder([words])}), predictors, strict=True):
            expected = predictor.emissions([words])
            if found.shape != expected.shape or not found.allclose(expected, atol=_MOST_ERROR_IN_A_SCORE):
                raise _cannot_convert()


def _export(
    graph: _Traced, inputs: Mapping[str, Tensor], outputs: list[str], axes: list[str], path: Path
) -> None:
    with warnings.catch_warnings(action="ignore"):  # The tracer warns of each shape that it reads.
        torch.onnx.export(
            graph,
            tuple(inputs.values()),
            path,
            input_names=list(inputs),
            output_names=outputs,
            dynamic_axes={name: dict(enumerate(axes)) for name in (*inputs, *outputs)},
            dynamo=False,
        )


def _runner(path: Path) -> Callable[[Mapping[str, Tensor]], list[Tensor]]:
    """Tracing can fix a length in silence, so each graph has to show on other sentences that it is right."""
    import onnxruntime

    session = onnxruntime.InferenceSession(str(path))

    def run(given: Mapping[str, Tensor]) -> list[Tensor]:
        used = {each.name: given[each.name].numpy() for each in session.get_inputs()}
        try:
            return list(map(torch.from_numpy, session.run(None, used)))
        except Exception as error:  # ONNX Runtime's errors share no base class.
            raise _cannot_convert() from error

    return run


def _cannot_convert() -> UserError:
    return UserError("this tagger's encoder or emission cannot be written as ONNX: its scores would differ")
