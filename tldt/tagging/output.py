"""Tagged text in each format that `tldt tag` writes. We read all of them back as they were written."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from tldt.data.files import limits
from tldt.data.formats import names
from tldt.data.reading.stream import Item
from tldt.data.text import Span, tags_of
from tldt.tagging.entities import Entity

Tagged = tuple[Item, Sequence[Entity]]
Record = dict[str, Any]


def written(tagged: Iterable[Tagged], format: str) -> Iterator[bytes]:
    """The output's pieces, each as soon as its text is tagged."""
    if format == "conll":
        yield from (_conll(item, entities).encode() for item, entities in tagged if item.words)
        return
    # A lone surrogate in a carried field goes out as the escape that it came in as.
    records = (_RECORDS[format](item, entities) for item, entities in tagged)
    lines = (json.dumps(each, ensure_ascii=False).encode(errors="backslashreplace") for each in records)
    if format != "label-studio":
        yield from (line + b"\n" for line in lines)
        return
    yield b"["  # It imports one list, and not JSON Lines.
    yield from (b"," * bool(index) + b"\n" + line for index, line in enumerate(lines))
    yield b"\n]\n"


def _tags(item: Item, entities: Sequence[Entity]) -> tuple[str, ...]:
    return tags_of([Span(e.start_token, e.end_token, e.label) for e in entities], len(item.words))


def _conll(item: Item, entities: Sequence[Entity]) -> str:
    # A token from JSON may hold a tab or a line break, which would shift the columns.
    words, tags = [" ".join(word.split()) for word in item.words], _tags(item, entities)
    blocks = item.sentences() if len(words) > limits.MAX_WORDS else [range(len(words))]
    return "".join("".join(f"{words[i]}\t{tags[i]}\n" for i in block) + "\n" for block in blocks)


def _with_origin(item: Item, results: Record, taken: Iterable[str] = ()) -> Record:
    """The results, after the line or the row that they are for. A field in their way is renamed."""
    if item.fields is None:
        return results if item.line is None else {"line": item.line, **results}
    carried = {}
    for key, value in item.fields.items():
        if key in results and value == json.loads(json.dumps(results[key])) and key in ("text", "tokens"):
            continue
        if key == "text" and value is None and not item.text:
            results = results | {"text": None}
            continue
        while key in results or key in taken or key in carried:
            key = f"input_{key}"
        carried[key] = value
    return carried | results


def _span(entity: Entity) -> Record:
    return {"start": entity.start, "end": entity.end, "label": entity.label, "text": entity.text}


def _jsonl(item: Item, entities: Sequence[Entity]) -> Record:
    spans = [_span(e) | {"confidence": round(e.confidence, 4)} for e in entities]
    return _with_origin(
        item, {"text": item.text, "tokens": item.words, "tags": _tags(item, entities), "spans": spans}
    )


def _for_tool(item: Item, results: Record) -> Record:
    """Labels that came with the row must not pass for the new ones."""
    fields = item.fields or {}
    taken = names.matching(fields, (*names.TAGS, *names.SPANS, *names.WORDS, "answer", "data"))
    return _with_origin(item, results, taken) | {"text": item.text}


def _doccano(item: Item, entities: Sequence[Entity]) -> Record:
    # Its editor counts as JavaScript does. It keeps `offsets`, which tells our reader so.
    spans = [[_in_utf16(item.text, e.start), _in_utf16(item.text, e.end), e.label] for e in entities]
    is_open = "\r\n" in item.text or _in_utf16(item.text, len(item.text)) != len(item.text)
    record = _for_tool(item, {"text": item.text, "label": spans})
    return record | {"offsets": "utf-16"} if is_open else record


def _prodigy(item: Item, entities: Sequence[Entity]) -> Record:
    ends = [*(start for start, _ in item.offsets[1:]), len(item.text)]
    tokens = [
        {"text": item.text[start:end], "start": start, "end": end, "id": index, "ws": following > end}
        for index, ((start, end), following) in enumerate(zip(item.offsets, ends, strict=False))
    ]
    spans = [_span(e) | {"token_start": e.start_token, "token_end": e.end_token - 1} for e in entities]
    return _for_tool(item, {"text": item.text, "tokens": tokens, "spans": spans})


def _label_studio(item: Item, entities: Sequence[Entity]) -> Record:
    """With the names of its template for named entities: `label` on `text`."""
    results = [
        {
            "from_name": "label",
            "to_name": "text",
            "type": "labels",
            "value": {"start": e.start, "end": e.end, "text": e.text, "labels": [e.label]},
            "score": round(e.confidence, 4),
        }
        for e in entities
    ]
    prediction = {"model_version": "tldt", "result": results}
    return {"data": _for_tool(item, {"text": item.text}), "predictions": [prediction]}


def _in_utf16(text: str, index: int) -> int:
    return index if text.isascii() else len(text[:index].encode("utf-16-le")) // 2


_RECORDS: dict[str, Callable[[Item, Sequence[Entity]], Record]] = {
    "jsonl": _jsonl,
    "doccano": _doccano,
    "prodigy": _prodigy,
    "label-studio": _label_studio,
}
