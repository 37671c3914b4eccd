"""Runs an ONNX folder's graphs, which score each word against each tag."""

import os
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from tldt.data.text.sentence import Words
from tldt.model.decoding.chains import Chain, ChainDecoder
from tldt.model.decoding.paths import Floats
from tldt.model.encoder.windows import CPU_BATCH, batches_by_length, case_of, cpu_padding, windows_of

_REMEMBERED_WORDS = 100_000


class _Window(NamedTuple):
    """One input of the encoder."""

    ids: list[int]
    cases: list[int]
    edges: np.ndarray
    """Where each word that it answers for begins, and where the last one ends."""


def _session(path: Path) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    # ONNX Runtime would take every core of the machine, whatever `taskset` or a batch system allows.
    options.intra_op_num_threads = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else 0
    # The two graphs take turns, and the threads of the idle one would spin.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    return onnxruntime.InferenceSession(str(path), options)


class Graph:
    """The encoder, the scorer and the tokenizer. `info` is the content of `tagger.json`."""

    def __init__(self, folder: Path, info: dict[str, Any]) -> None:
        self._info = info
        self._encoder, self._scorer = _session(folder / "model.onnx"), _session(folder / "scorer.onnx")
        self._room = info["most_pieces"] - len(info["before"]) - len(info["after"])
        self._pieces = lru_cache(maxsize=_REMEMBERED_WORDS)(self._cut)
        self._tokenizer: Any = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._options = {"add_special_tokens": False}
        # In both cases, a word such as [SEP] is only text.
        if hasattr(self._tokenizer, "compile"):  # tokenizers has this from 1.0 on.
            self._tokenizer, self._options["encode_special_tokens"] = self._tokenizer.compile(), True
        else:
            self._tokenizer.encode_special_tokens = True
        # The inner level asks for the sentences that the outer one has just had scored.
        self.outputs = lru_cache(maxsize=1)(self._outputs)

    def _outputs(self, sentences: tuple[Words, ...]) -> list[Floats]:
        """Return each output of the scorer, [words of all sentences, N]."""
        grouped = list(map(self._windows, sentences))
        pooled = iter(self._word_vectors([window for group in grouped for window in group]))
        rows = (np.concatenate([next(pooled) for _ in group]) for group in grouped)
        parts = [self._scorer.run(None, {"vectors": vectors}) for vectors in rows]
        return [np.concatenate(each, dtype=np.float64) for each in zip(*parts, strict=True)]

    def _windows(self, words: Words) -> list[_Window]:
        """Cut a sentence into pieces. A long one is read in overlapping windows."""
        before, after = self._info["before"], self._info["after"]
        pieces, windows = list(map(self._pieces, words)), []
        for read, own in windows_of(list(map(len, pieces)), self._room):
            ids = [piece for word in read for piece in pieces[word]]
            cases = [case_of(words[word]) for word in read for _ in pieces[word]]
            edges = len(before) + np.cumsum([0, *(len(pieces[word]) for word in read)])
            own_edges = edges[own.start - read.start : own.stop - read.start + 1]
            windows.append(_Window([*before, *ids, *after], [0] * len(before) + cases, own_edges))
        return windows

    def _cut(self, word: str) -> list[int]:
        info = self._info
        ids = self._tokenizer.encode(info["space"] + word[: info["longest_word"]], **self._options).ids
        return ids[: max(1, self._room // 4)] or [info["unknown"]]

    def _word_vectors(self, windows: Sequence[_Window]) -> list[np.ndarray]:
        """Return the vectors of the words that each window answers for."""
        lengths, found = [len(each.ids) for each in windows], {}
        for batch in batches_by_length(lengths, CPU_BATCH, cpu_padding(self._info["width"])):
            for index, states in zip(batch, self._states([windows[index] for index in batch]), strict=True):
                found[index] = self._pooled(states, windows[index].edges)
        return [found[index] for index in range(len(windows))]

    def _states(self, batch: Sequence[_Window]) -> np.ndarray:
        shape = len(batch), max(len(window.ids) for window in batch)
        given = {name: np.zeros(shape, np.int64) for name in ("ids", "cases", "mask")}
        given["ids"][:] = self._info["padding"]
        for row, (ids, cases, _) in enumerate(batch):
            given["ids"][row, : len(ids)] = ids
            given["cases"][row, : len(cases)] = cases
            given["mask"][row, : len(ids)] = 1
        return self._encoder.run(None, {each.name: given[each.name] for each in self._encoder.get_inputs()})[
            0
        ]

    def _pooled(self, states: np.ndarray, edges: np.ndarray) -> np.ndarray:
        if self._info["pooling"] == "first":
            return states[edges[:-1]]
        places = np.arange(len(states))
        is_inside = (places >= edges[:-1, None]) & (places < edges[1:, None])  # [words, pieces]
        return (is_inside / np.diff(edges)[:, None]).astype(np.float32) @ states


class GraphPredictor(ChainDecoder):
    """Decodes one of the scorer's outputs."""

    def __init__(self, graph: Graph, output: int, stored: dict[str, Any]) -> None:
        self._graph, self._output = graph, output
        transitions, forbidden = np.array(stored["transitions"]), np.array(stored["forbidden"])
        self._chain = Chain(stored["types"], transitions, forbidden, stored["scores_whole_spans"])

    @property
    def chain(self) -> Chain:
        return self._chain

    def scores(self, sentences: Sequence[Words]) -> Floats:
        return self._graph.outputs(tuple(sentences))[self._output]
