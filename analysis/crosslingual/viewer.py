"""bertviz's head view of one sentence, as a page that needs no network.

bertviz fetches require.js, D3 and jQuery from a CDN, and pastes tokens into a script unescaped. Here the
libraries come from their packages, and the words go in afterwards, as JSON that cannot end the script.
"""

import json
import re
from collections.abc import Mapping, Sequence
from importlib.resources import files
from pathlib import Path
from typing import Any

import torch
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from tldt.core.errors import UserError
from tldt.crosslingual.attention import view_of, words_to_view
from tldt.model.classifier.network import Classifier
from tldt.tagging.folder import ModelFolder
from tldt.tagging.loading import load_model

_LIBRARIES = {"xstatic.pkg.jquery": "data/jquery.min.js", "xstatic.pkg.d3": "data/d3.js"}
_REMOTE = re.compile(r'<script src="[^"]*"></script>|require\.config\(.*?\);', re.DOTALL)


def page(views: Sequence[tuple[str, Mapping[str, Any]]]) -> str:
    """Each view has a title, and the `tokens` and `weights` that a trial stored."""
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent), autoescape=True, undefined=StrictUndefined
    )
    return environment.get_template("viewer.html").render(
        libraries=[files(package).joinpath(name).read_text("utf-8") for package, name in _LIBRARIES.items()],
        views=[
            (title, " ".join(view["tokens"][1:-1]), _head_view(view, number))
            for number, (title, view) in enumerate(views)
        ],
    )


def page_for(model: Path | str, sentence: str) -> str:
    """Any sentence, as an exported classifier reads it."""
    folder = ModelFolder.open(Path(model))
    classifier = load_model(folder)
    if not isinstance(classifier, Classifier):
        raise UserError(f"{model} is a few-shot model, and only a classifier's attention can be drawn")
    if (view := view_of(classifier, words_to_view(sentence))) is None:
        raise UserError("the sentence has more pieces than the encoder reads at once")
    return page([(folder.path.name, view)])


def _head_view(view: Mapping[str, Any], number: int) -> str:
    from bertviz import head_view

    tokens = view["tokens"]
    layers = torch.tensor(view["weights"], dtype=torch.float64)[:, None].unbind()
    stand_ins = [f"@{index}@" for index in range(len(tokens))]
    html = head_view(
        layers, stand_ins, prettify_tokens=False, layer=len(layers) - 1, html_action="return"
    ).data
    html = re.sub(r"bertviz-[0-9a-f]{32}", f"bertviz-{number}", _REMOTE.sub("", html))
    return re.sub(r'"@(\d+)@"', lambda found: json.dumps(tokens[int(found[1])]).replace("<", r"\u003c"), html)
