"""From a labelled file to a saved tagger, in one call."""

import os
from pathlib import Path

from tldt.core.files import require_new
from tldt.tagging.examples import Examples, read_examples
from tldt.tagging.labels import Labels
from tldt.tagging.tagger import Tagger


def fit(
    examples: Examples,
    to: str | os.PathLike[str],
    *,
    model: str | os.PathLike[str] = "base",
    labels: Labels | None = None,
    tune: bool | None = None,
    encoding: str | None = None,
    self_contained: bool = False,
    trust_code: bool = False,
) -> Tagger:
    """Adapt `model` to `examples`, save the result in the new folder `to`, and return it."""
    require_new(Path(to))
    sentences = read_examples(examples, encoding=encoding)
    tagger = Tagger.load(model, trust_code=trust_code)
    tagger = tagger.adapt(sentences, labels=labels, tune=tune, encoding=encoding)
    tagger.save(to, self_contained=self_contained)
    return tagger
