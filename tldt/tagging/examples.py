"""A support set, as a caller may give it."""

import os
import warnings
from collections.abc import Iterable, Mapping, Sequence
from typing import Unpack

from tldt.core import ReadOptions, UserError
from tldt.data.files import Report, quote
from tldt.data.formats.inline import is_tokenised, parse_markup
from tldt.data.formats.schemes import Draft, to_sentences
from tldt.data.reading.reader import read_corpus
from tldt.data.text import Sentence, split_example, types_of

Example = str | tuple[Sequence[str], Sequence[str]] | Sentence
Examples = str | os.PathLike[str] | Iterable[Example]

# Adapting holds a vector for each word of the support.
MOST_WORDS = 100_000


def read_examples(examples: Examples, **options: Unpack[ReadOptions]) -> list[Sentence]:
    """Whatever was repaired is raised as a warning."""
    if isinstance(examples, str | os.PathLike):
        where = os.fspath(examples)
        corpus = read_corpus(where, **options)
        sentences, repairs = corpus.sentences, corpus.repairs
    else:
        report = Report(where := "examples")
        sentences = list(filter(None, to_sentences(_drafts(examples, report), report)))
        repairs = report.repairs()
    for repair in repairs:
        warnings.warn(f"{where}: {repair}", stacklevel=3)
    if not types_of(sentences):
        raise UserError(f"{where}: no entity is labelled, so there is nothing to adapt to")
    if (words := sum(len(sentence.words) for sentence in sentences)) > MOST_WORDS:
        raise UserError(f"{where}: a support set may have {MOST_WORDS:,} words, and this has {words:,}")
    return [part for sentence in sentences for part in split_example(sentence)]


def _drafts(examples: Iterable[Example], report: Report) -> Iterable[Draft]:
    if isinstance(examples, Mapping) or not isinstance(examples, Iterable):
        raise report.error(None, f"expected a file's path or a list of examples, not {quote(examples)}")
    listed = list(examples)
    tokenised = is_tokenised(example for example in listed if isinstance(example, str))
    for number, example in enumerate(listed, 1):
        place = f"item {number}"
        match example:
            case str():
                yield parse_markup(example, tokenised, place, report)
            case Sentence():
                yield Draft(example.words, example.tags, place)
            case [[*words], [*tags]] if all(isinstance(text, str) for text in (*words, *tags)):
                yield Draft(words, tags, place)
            case _:
                raise report.error(place, "expected a marked-up sentence, or a pair (tokens, tags) of text")
