"""What a label is called in plain words, so that a model can learn to tag from names."""

from functools import cache
from pathlib import Path

import yaml


def phrases_of(corpus: str) -> dict[str, tuple[str, ...]]:
    """For each label of a public corpus: its plain name, other names, and a description."""
    return {label: tuple(phrases) for label, phrases in _table()[corpus].items()}


@cache
def _table() -> dict[str, dict[str, list[str]]]:
    return yaml.safe_load(Path(__file__).with_name("phrases.yaml").read_text(encoding="utf-8"))
