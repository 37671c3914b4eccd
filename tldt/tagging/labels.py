"""Label names and descriptions, as a caller may give them."""

import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from tldt.core import UserError
from tldt.data.files import limits, quote, read_label_file
from tldt.data.formats.schemes import SURROGATE

Labels = str | os.PathLike[str] | Iterable[str] | Mapping[str, str | None]

_FILE_ENDINGS = (".yaml", ".yml", ".json", ".txt", ".csv", ".tsv")
_ENDING = re.compile(r"\w\.(?!js$|net$)[a-z]{1,5}$", re.IGNORECASE)
_PATH_START = re.compile(r"(~|\.{0,2}|[A-Za-z]:)[/\\]")
_LONGEST = 1000


def read_labels(labels: Labels | None, encoding: str | None = None) -> dict[str, str]:
    """By label, its description, which may be empty. Text is a file's path, or names joined by commas."""
    if labels is None:
        return {}
    if isinstance(labels, os.PathLike) or (isinstance(labels, str) and _is_file(labels)):
        if isinstance(labels, str) and not os.path.exists(path := os.path.expanduser(labels)):  # noqa: PTH110, PTH111
            raise UserError(f"{path}: no such file. If this is a label's name, put a comma after it")
        pairs = read_label_file(Path(labels).expanduser(), encoding)
    elif isinstance(labels, str):
        pairs = [(name, "") for name in labels.split(",") if name.strip()]
    elif isinstance(labels, Mapping):
        pairs = [(name, "" if description is None else description) for name, description in labels.items()]
    else:
        pairs = [(name, "") for name in labels]
    if len(pairs) > limits.MAX_TYPES:
        raise UserError(f"labels: there are {len(pairs):,}, and the limit is {limits.MAX_TYPES}")
    found: dict[str, str] = {}
    for name, description in pairs:
        if not (isinstance(name, str) and name.strip() and isinstance(description, str)):
            raise UserError(
                f"labels: a label and its description must be text, not {name!r} and {description!r}"
            )
        if len(name) + len(description) > _LONGEST:
            raise UserError(f"labels: {quote(name)} and its description have over {_LONGEST:,} characters")
        if name.strip().lower().endswith(_FILE_ENDINGS):
            raise UserError(
                f"labels: {name.strip()!r} is a file's name. Give a file alone, and not in a list"
            )
        if SURROGATE.search(name + description):
            raise UserError(f"labels: {quote(name)} is not valid Unicode")
        if (name := " ".join(name.split())) in found:
            raise UserError(f"labels: {name!r} is there twice")
        found[name] = " ".join(description.split())
    if not found:
        raise UserError("labels: there are none. Give names, as in drug,symptom")
    return found


def _is_file(text: str) -> bool:
    """A mistyped path must not become a label."""
    if os.path.isfile(text):  # noqa: PTH113
        return True
    folder, _, name = text.replace("\\", "/").rpartition("/")
    has_folder = bool(_PATH_START.match(text)) or (bool(folder) and os.path.isdir(folder))  # noqa: PTH112
    has_ending = bool(_ENDING.search(name)) and (" " not in text or name.lower().endswith(_FILE_ENDINGS))
    return "," not in text and (has_folder or has_ending or name.lower() in ("labels", "label_names"))
