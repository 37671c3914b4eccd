"""Label names and descriptions, as a caller may give them."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from tldt.core import UserError
from tldt.data.files import read_label_file

Labels = str | os.PathLike[str] | Iterable[str] | Mapping[str, str | None]

_FILE_ENDINGS = (".yaml", ".yml", ".json", ".txt", ".csv", ".tsv")


def read_labels(labels: Labels | None, encoding: str | None = None) -> dict[str, str]:
    """By label, its description, which may be empty. Text is a file's path, or names joined by commas."""
    if labels is None:
        return {}
    if isinstance(labels, os.PathLike) or (isinstance(labels, str) and _is_file(labels)):
        pairs = read_label_file(Path(labels), encoding)
    elif isinstance(labels, str):
        pairs = [(name, "") for name in labels.split(",") if name.strip()]
    elif isinstance(labels, Mapping):
        pairs = [(name, "" if description is None else description) for name, description in labels.items()]
    else:
        pairs = [(name, "") for name in labels]
    found: dict[str, str] = {}
    for name, description in pairs:
        if not (isinstance(name, str) and name.strip() and isinstance(description, str)):
            raise UserError(
                f"labels: a label and its description must be text, not {name!r} and {description!r}"
            )
        if (name := " ".join(name.split())) in found:
            raise UserError(f"labels: {name!r} is there twice")
        found[name] = " ".join(description.split())
    if not found:
        raise UserError("labels: there are none. Give names, as in drug,symptom")
    return found


def _is_file(text: str) -> bool:
    """A mistyped path must not become a label."""
    return "," not in text and (text.lower().endswith(_FILE_ENDINGS) or os.path.isfile(text))  # noqa: PTH113
