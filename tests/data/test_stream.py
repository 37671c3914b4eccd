import gzip
import io
import sys
import tracemalloc

import pytest

from tldt.core.errors import UserError
from tldt.data.reading.stream import read_items

WORDS = [("Zoë", "ran", "."), ("#1", "is", "Al")]


@pytest.mark.parametrize(
    "content",
    [
        "Zoë ran.\n\n#1 is Al\n",
        "Zoë\nran\n.\n\n#1\nis\nAl\n",
        "Zoë B-PER\nran O\n. O\n\n#1 O\nis O\nAl B-PER\n",
        "pt:Zoë\tB-PER\npt:ran\tO\npt:.\tO\n\npt:#1\tO\npt:is\tO\npt:Al\tB-PER\n",
        "# id = 1\n1\tZoë\tNNP\n2\tran\tVBD\n3\t.\t.\n\n1\t#1\tCD\n2\tis\tVBZ\n3\tAl\tNNP\n",
        "sentence,word\n1,Zoë\n1,ran\n1,.\n2,#1\n2,is\n2,Al\n",
        '{"text": "Zoë ran."}\n\n{"tokens": ["#1", "is", "Al"], "tags": [0, 0, 1]}\n',
        "id,text\n1,Zoë ran.\n2,#1 is Al\n",
        "[Zoë](PER) ran.\n#1 is [Al](PER)\n",
        "id,text\n1,Zoë ran.\n2,#1 is [Al](PER)\n",
        '{"text": "[Zoë](PER) ran."}\n{"text": "#1 is Al"}\n',
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_every_form_from_a_file_and_gzipped_from_standard_input(write, monkeypatch, content, encoding):
    options = {"labels": ["PER"], "encoding": "cp1252" if encoding == "cp1252" else None}
    assert [item.words for item in read_items(write(content.encode(encoding)), **options)] == WORDS
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(gzip.compress(content.encode(encoding)))))
    items = list(read_items("-", **options))
    assert [item.words for item in items] == WORDS
    assert [tuple(item.text[start:end] for start, end in item.offsets) for item in items] == WORDS


@pytest.mark.parametrize(
    "content",
    [
        "O gato dorme\nO cão corre\n",
        "Take vitamin B-12\n",
        "我在北京。\n他在上海。\n",
        "[1] See this\n[2] And [that](https://example.org)\n",
        "Oslo\n",
        "Data, they say, is dull.\nWe think not, at all.\n",
        "Yes, please\nNo, thanks\n",
    ],
)
def test_prose_is_not_taken_for_anything_else(write, content):
    assert [item.text for item in read_items(write(content))] == content.splitlines()


def test_the_format_can_be_named(write):
    path = write("Oslo\nRome\n")
    assert [item.words for item in read_items(path, format="columns")] == [("Oslo", "Rome")]
    assert [item.words for item in read_items(path, format="text")] == [("Oslo",), ("Rome",)]
    with pytest.raises(UserError, match="line 1: not valid JSON"):
        list(read_items(path, format="jsonl"))
    with pytest.raises(UserError, match="Did you mean 'columns'"):
        list(read_items(path, format="column"))


def test_brackets_in_records_are_text_beside_spans_in_links_and_when_the_format_is_named(write):
    def texts(content, **options):
        return [item.text for item in read_items(write(content), **options)]

    assert texts('{"text": "f[i](x) ran", "spans": []}\n') == ["f[i](x) ran"]
    assert texts('{"text": "See [it](a.org)"}\n') == ["See [it](a.org)"]
    assert texts('{"text": "f[i](x) ran"}\n', format="jsonl") == ["f[i](x) ran"]


def test_given_tokens_keep_their_text_and_empty_records_are_reported(write):
    path, warnings = write('{"text": "a  b-c", "tokens": ["a", "b-c"]}\n{"text": ""}\n'), []
    found = [(item.words, item.text, item.offsets) for item in read_items(path, warn=warnings.append)]
    assert found == [(("a", "b-c"), "a  b-c", ((0, 1), (3, 6))), ((), "", ())]
    assert warnings == [f"{path}: found no words to tag (line 2)"]


@pytest.mark.parametrize("sentence", ["Al ran {}.\n", "Al\tO\n{}\tO\n\n", '{{"text": "Al {}"}}\n'])
def test_items_are_not_kept_in_memory(write, sentence):
    # Enough that the sample which decides the format is a small part.
    path = write("".join(map(sentence.format, range(9000))))

    def peak(count):
        tracemalloc.start()
        try:
            assert count(read_items(path)) == 9000
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert 4 * peak(lambda items: sum(1 for _ in items)) < peak(lambda items: len(list(items)))
