"""What a label is called in plain words, so that a model can learn to tag from names."""

import re
from functools import cache
from pathlib import Path

import yaml

_WORD_BREAK = re.compile(r"[\s_/.:-]+|(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")


def spell(label: str) -> str:
    """A label as a phrase: `timeRange` and `TIME_RANGE` are "time range", and `HTMLTag` is "html tag"."""
    return " ".join(filter(None, _WORD_BREAK.split(label))).lower() or label


def phrases_of(corpus: str) -> dict[str, tuple[str, ...]]:
    """For each label of a public corpus: its plain name, other names, and a description."""
    return {label: tuple(phrases) for label, phrases in _table()[corpus].items()}


@cache
def _table() -> dict[str, dict[str, list[str]]]:
    return yaml.safe_load(Path(__file__).with_name("phrases.yaml").read_text(encoding="utf-8"))
