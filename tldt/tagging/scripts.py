"""Notices text that a model cannot read."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

import regex

from tldt.data.text import Sentence
from tldt.model.encoder.coverage import measure_coverage

_LETTER = regex.compile(r"\p{Letter}")
_FOREIGN = regex.compile(r"[\p{Letter}--\p{Latin}--\p{Common}]", regex.VERSION1)
_MARK = regex.compile(r"\p{Mn}")
_ADVICE = "Use the ready model `multi`, whose encoder reads about 100 languages"


def reading_warning(sentences: Iterable[Sequence[str]], tokenizer: Any, *, is_english: bool) -> str | None:
    """For the first sentence that is not read well. A Greek letter or an accent here and there is fine.

    It names the script and never quotes the text, since a server's warnings go to its log.
    """
    for words in sentences:
        if (text := " ".join(words)).isascii():
            continue
        is_foreign = len(_FOREIGN.findall(text)) > max(2, len(_LETTER.findall(text)) / 2)
        if is_foreign and is_english:
            return f"this model reads English in the Latin script, and cannot read {_script(text)}. {_ADVICE}"
        is_marked = len(_MARK.findall(unicodedata.normalize("NFD", text))) > max(3, len(words) / 2)
        if (is_foreign or is_marked) and tokenizer is not None:
            found = measure_coverage(tokenizer, [Sentence(tuple(words), ("O",) * len(words))])
            # Where each character is a word, its space can be a piece too.
            most_pieces = 2.0 if len(text) < 2.5 * len(words) else 1.5
            # One rare character, or one accent, is most of a short sentence's share.
            if (
                found.unreadable_words > 30
                or (found.marks > 1 and (found.stripped_marks or 0) > 30)
                or found.pieces_per_character > most_pieces
            ):
                return f"this model's encoder loses many letters or marks of {_script(text)}. {_ADVICE}"
    return None


def _script(text: str) -> str:
    names = Counter(unicodedata.name(each, "another").split()[0] for each in _FOREIGN.findall(text) or "a")
    name = names.most_common(1)[0][0]
    return f"text in the {name if name == 'CJK' else name.title()} script"
