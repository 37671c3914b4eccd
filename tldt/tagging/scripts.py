"""Notices text that a model for the Latin script cannot read."""

from collections.abc import Iterable, Sequence

import regex

from tldt.data.report import quote

_LETTER = regex.compile(r"\p{Letter}")
_FOREIGN = regex.compile(r"[\p{Letter}--\p{Latin}--\p{Common}]", regex.VERSION1)


def foreign_script_warning(sentences: Iterable[Sequence[str]]) -> str | None:
    """For the first sentence that is mostly in another script. A Greek letter here and there is fine."""
    for text in map(" ".join, sentences):
        if not text.isascii() and len(_FOREIGN.findall(text)) > max(2, len(_LETTER.findall(text)) / 2):
            return (
                f"this model reads English in the Latin script, and cannot read {quote(text)}. For a "
                "multilingual model, export from `tldt sweep best_5shot --multilingual --benchmark FILE`"
            )
    return None
