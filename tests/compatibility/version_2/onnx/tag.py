"""Tags with the ONNX model in this folder. It needs only onnxruntime, tokenizers and NumPy."""

import json
import re
import sys
from pathlib import Path

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

folder = Path(__file__).parent
session = onnxruntime.InferenceSession(str(folder / "model.onnx"))
tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
options = {"add_special_tokens": False}
if hasattr(tokenizer, "compile"):  # From tokenizers 1.0 on. In both cases, a word such as [SEP] is only text.
    tokenizer, options["encode_special_tokens"] = tokenizer.compile(), True
else:
    tokenizer.encode_special_tokens = True
info = json.loads((folder / "tagger.json").read_bytes())
moves = np.array(info["transitions"])  # The last row starts a sentence, and the last column ends it.


def case(word):
    return 0 if word == word.lower() else 1 if word[1:] == word[1:].lower() else 2 if word.isupper() else 3


def tag(words):
    """A BIO tag for each word of one sentence."""
    pieces = [tokenizer.encode(info["space"] + word, **options).ids for word in words]
    pieces = [ids or [info["unknown"]] for ids in pieces]
    ids = info["before"] + sum(pieces, []) + info["after"]
    if not 0 < len(words) or len(ids) > info["most_pieces"]:
        raise ValueError("give one sentence at a time")
    starts = len(info["before"]) + np.cumsum([0, *map(len, pieces)])
    inputs = {"ids": ids, "starts": starts[:-1], "ends": starts[1:], "cases": list(map(case, words))}
    (scores,) = session.run(None, {each.name: np.array(inputs[each.name], np.int64) for each in session.get_inputs()})
    best, back = moves[-1, :-1] + scores[0], []
    for row in scores[1:]:  # Viterbi
        paths = best[:, None] + moves[:-1, :-1]
        back.append(paths.argmax(axis=0))
        best = paths.max(axis=0) + row
    path = [(best + moves[:-1, -1]).argmax()]
    for step in reversed(back):
        path.append(step[path[-1]])
    return [info["tags"][index] for index in reversed(path)]


if __name__ == "__main__":
    for line in sys.stdin:
        if words := re.findall(r"\d+(?:[.,:]\d+)+|(?<=\w)['’](?:s|t|d|m|re|ve|ll)\b|\w+|\S", line):
            print(*map("\t".join, zip(words, tag(words))), sep="\n", end="\n\n")
