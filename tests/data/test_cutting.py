"""The rule that cuts a text into sentences."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tldt.data.reading.stream import Item
from tldt.tagging.examples import read_examples

quick = settings(max_examples=300, deadline=None, derandomize=True, database=None)
LETTER = (
    "The lease was read again by both of our lawyers and finally signed by Ida\n"
    "Marsh for the tenant, who wants the keys to be sent to her flat in Santa\nFe by Friday."
)
PARAGRAPHS = {
    "a greeting": ["Hello Ida", "\n\n", "Omar will ring."],
    "a signature": [
        "Best,",
        "\n",
        "Ida Marsh",
        "\n",
        "Head of Sales and Marketing at Birch Tools",
        "\n",
        "Birch Tools Inc.",
    ],
    "a list of names": ["Oslo", "\n", "Bern", "\r\n", "Rome", "\n", "Riga"],
    "cells": ["Ida Marsh", "\t", "Omar Aziz", "\t", "Oslo"],
    "wrapped prose": [LETTER],
    "wrapped prose on Windows": [LETTER.replace("\n", "\r\n")],
    "a letter": ["Dear Omar,", "\n", LETTER, "\n", "Yours,", "\n", "Ida"],
    "long bullets": [
        "- send the signed lease to the office of Ida",
        "\n",
        "- ask for the keys to the flat of Omar.",
    ],
    "a header": [
        "Subject: the lease that was sent back to Ida",
        "\n",
        "From: the office that is run by Omar.",
    ],
    "abbreviations": [
        "We flew to Ft. Myers and Ste. Anne with Birch Pty. Ltd. at 5 p.m. EST.",
        " ",
        "It rained.",
    ],
    "initials": ["Ask Mr. A. J. Marsh or Dr. He about No. 5 in Fig. 2 now.", " ", "Omar knows."],
    "quotes": ['She said "Stop."', " ", '"Why?" he asked.', " ", "(Nobody knew.)", " ", "Yahoo! Mail did."],
    "lower case": ["see dr. marsh today.", " ", "then rest."],
    "other scripts": ["他在北京。", "", "وہ لاہور میں ہے۔", " ", "वह पुणे में है।"],
}


def cut(text):
    item = Item.from_text(text)
    return [text[item.offsets[each[0]][0] : item.offsets[each[-1]][1]] for each in item.sentences()]


@pytest.mark.parametrize("name", PARAGRAPHS)
def test_cuts(name):
    assert cut("".join(PARAGRAPHS[name])) == PARAGRAPHS[name][::2]


def test_a_sentence_is_cut_alike_alone_and_after_a_long_one():
    long, short = "We met and " + "talked and " * 60 + "left.", "The trip to Ft. Myers is off. It rained."
    assert cut(f"{long} {short}") == [long, *cut(short)]


pieces = st.sampled_from(
    [*" \t\n.!?\"'。", " ", " ", ". ", "Ft", "Ida", "the", "The", "flat", "5", "- ", "🙂", "\r\n"]
)
paragraphs = st.lists(pieces, max_size=60).map("".join) | st.sampled_from(
    ["".join(p) for p in PARAGRAPHS.values()]
)


@quick
@given(st.lists(paragraphs, max_size=4))
def test_a_paragraph_is_cut_alike_alone_and_among_others_and_no_word_is_lost(texts):
    item = Item.from_text(whole := "\n\n".join(texts))
    assert cut(whole) == [sentence for text in texts for sentence in cut(text)]
    assert [position for each in item.sentences() for position in each] == list(range(len(item.words)))


def test_examples_are_cut_like_input_but_never_through_an_entity():
    examples = read_examples(
        ["Best,\n[Ida Marsh](person)\n[1 Elm Road\nOslo](address)\n\nIt rained. We left."]
    )
    assert [" ".join(each.words) for each in examples] == [
        *("Best ,", "Ida Marsh", "1 Elm Road Oslo", "It rained .", "We left ."),
    ]
