"""One sentence as a record, whether it came from JSON, Parquet, the Hub or a row of a table.

A record has words with tags, text with spans of characters, or text with inline markup.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from tldt.data.formats import names
from tldt.data.formats.inline import MARKUP, is_tokenised, parse_markup
from tldt.data.formats.offsets import parse_span, tag_words
from tldt.data.report import Place, Report, quote
from tldt.data.schemes import Draft
from tldt.data.words import locate_words, split_words

Record = Mapping[str, Any]

ASSUMED_NAMES = "named the numbered tags by the table that this corpus is published with"
_NO_LABELS = "read a record without labels as having no entities"


def read_records(
    records: Iterable[tuple[Place, object]], report: Report, tag_names: Sequence[str] = ()
) -> Iterator[Draft]:
    """`tag_names` is for tags that are numbers."""
    labelled = False
    unlabelled: list[tuple[Place, Record]] = []
    for place, value in records:
        record = _accepted(value, place, report)
        if record is None:
            continue
        if draft := _labelled(record, tag_names, place, report):
            labelled = True
            yield from _without_labels(unlabelled, False, report)
            unlabelled.clear()
            yield draft
        elif labelled:
            yield from _without_labels([(place, record)], False, report)
        else:
            unlabelled.append((place, record))  # Whether their brackets are markup is not yet known.
    if unlabelled:
        if not any(MARKUP.search(text_of(record) or "") for _, record in unlabelled):
            place, record = unlabelled[0]
            raise report.error(
                place,
                f"found no labels among {quote(list(record))}. Expected `tokens` with `tags`, "
                "or `text` with `spans` or with markup such as [Paris](LOC)",
            )
        yield from _without_labels(unlabelled, True, report)


def as_record(value: object, place: Place, report: Report) -> Record:
    """A JSON value as flat fields, whichever tool's shape it has."""
    if isinstance(value, list) and [type(part) for part in value] == [str, dict]:
        return {**value[1], "text": value[0]}  # spaCy's training examples.
    if isinstance(value, dict) and isinstance(data := value.get("data"), dict):
        # Label Studio's tasks, whose text can have any name.
        texts = [text for text in data.values() if isinstance(text, str)]
        return {**value, "text": texts[0] if len(texts) == 1 else text_of(data) or text_of(value)}
    if isinstance(value, dict):
        return value
    raise report.error(place, f"expected an object with `tokens` or `text`, not {quote(value)}")


def text_of(record: Record) -> str | None:
    """The record's raw text, if it has any."""
    return next(
        (record[key] for key in names.matching(record, names.TEXT) if isinstance(record[key], str)), None
    )


def words_of(record: Record, place: Place, report: Report) -> list[str] | None:
    """The record's own words, or None if it leaves the splitting to us."""
    for key in names.matching(record, names.WORDS + names.TEXT):
        value = record[key]
        if isinstance(value, str) and names.plain(key) in names.WORDS:
            return value.split()
        if isinstance(value, list):
            words = [word.get("text") if isinstance(word, dict) else word for word in value]
            for word in words:
                if not isinstance(word, str):
                    raise report.error(place, f"`{key}` must hold strings, not {quote(word)}")
            return words  # type: ignore[return-value]
    return None


def bare_text(record: Record) -> str | None:
    """The text of a record that has no words and no spans, so that its brackets can be markup."""
    return None if names.matching(record, names.WORDS) or _span_lists(record) else text_of(record)


def _accepted(value: object, place: Place, report: Report) -> Record | None:
    """None for what an annotator rejected or has not seen: it is not known to be free of entities."""
    record = as_record(value, place, report)
    if record.get("answer") in ("reject", "ignore"):
        report.note("left out a record that its annotator rejected or ignored", place)
        return None
    annotations = record.get("annotations")
    is_task = isinstance(value, dict) and isinstance(value.get("data"), dict)
    if not is_task or not isinstance(annotations, list) or not all(isinstance(a, dict) for a in annotations):
        return record
    done = [annotation for annotation in annotations if not annotation.get("was_cancelled")]
    if not done:
        report.note("left out a task that nobody annotated", place)
        return None
    if len(done) > 1:
        report.note("kept the first of a task's several annotations", place)
    results = done[0].get("result")
    if not isinstance(results, list) or not all(isinstance(result, dict) for result in results):
        raise report.error(place, f"`result` must be a list of objects, not {quote(results)}")
    marked = [result.get("value") for result in results if result.get("type", "labels") == "labels"]
    if len(marked) < len(results):
        report.note("left out annotations that are not labelled spans", place)
    return {"text": text_of(record), "spans": marked}


def _labelled(record: Record, tag_names: Sequence[str], place: Place, report: Report) -> Draft | None:
    words, text = words_of(record, place, report), text_of(record)
    if words is None and text is None:
        raise report.error(place, f"found neither `tokens` nor `text` among {quote(list(record))}")
    for key in names.matching(record, names.TAGS):
        tags = record[key]
        if isinstance(tags, str):
            tags = tags.split(",") if "," in tags else tags.split()
        if isinstance(tags, list) and tags and not isinstance(tags[0], list | tuple | dict):
            if names.plain(key) in names.SPANS and len(tags) != len(words or ()) and _span_lists(record):
                continue  # Beside spans, this is a category of the whole text.
            words = _split_to_fit(text or "", len(tags)) if words is None else words
            return Draft(words, [_tag_name(tag, tag_names, place, report) for tag in tags], place)
    lists = _span_lists(record)
    if not lists:
        return None
    marked = [parse_span(span, place, report) for span in max(lists, key=bool)]
    if text is not None:
        return tag_words(text, _offsets(words, text), marked, place, report)
    if words:
        raise report.error(place, "`tokens` need `tags`, and spans need the `text` that they count in")
    return Draft([], [], place)


def _span_lists(record: Record) -> list[list[object]]:
    keys = names.matching(record, names.SPANS + names.TAGS)
    lists = [record[key] for key in keys if isinstance(record[key], list)]
    return [spans for spans in lists if not spans or isinstance(spans[0], list | tuple | dict)]


def _without_labels(records: list[tuple[Place, Record]], markup: bool, report: Report) -> Iterator[Draft]:
    tokenised = markup and is_tokenised(text_of(record) or "" for _, record in records)
    for place, record in records:
        text = text_of(record)
        if text is None:
            raise report.error(place, "the `tokens` have no `tags`")
        if markup:
            yield parse_markup(text, tokenised, place, report)
        else:
            report.note(_NO_LABELS, place)
            yield tag_words(text, _offsets(words_of(record, place, report), text), [], place, report)


def _split_to_fit(text: str, count: int) -> list[str]:
    """Tags beside a text are for its words between spaces or, failing that, with punctuation apart."""
    words = text.split()
    if len(words) != count and len(offsets := split_words(text)) == count:
        return [text[start:end] for start, end in offsets]
    return words


def _offsets(words: list[str] | None, text: str) -> list[tuple[int, int]]:
    """Where the record's own words lie in its text, or else ours."""
    return locate_words(filter(str.strip, words or ()), text) or split_words(text)


def _tag_name(tag: object, tag_names: Sequence[str], place: Place, report: Report) -> str:
    if isinstance(tag, str):
        return tag
    if type(tag) is not int:
        raise report.error(place, f"a tag must be a string such as B-PER, not {quote(tag)}")
    if not tag_names:
        raise report.error(
            place, "the tags are numbers, and nothing says their names: write them as B-PER, O"
        )
    if not 0 <= tag < len(tag_names):
        raise report.error(place, f"the tag {tag} has no name: they run from 0 to {len(tag_names) - 1}")
    report.note(ASSUMED_NAMES)
    return tag_names[tag]
