import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tldt.data.text.words import locate_words, split_words


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('"Hi," said Al\'s Oslo-born aunt...', '" Hi , " said Al \'s Oslo - born aunt ...'),
        ("Pay $1,250.50 at 10:30, e.g. in the U.S.", "Pay $ 1,250.50 at 10:30 , e.g. in the U.S."),
        (
            "See https://example.org/a?b=1, al.bo@example.org.",
            "See https://example.org/a?b=1 , al.bo@example.org .",
        ),
        ("At HTTP://A.ORG/x_(y), www.a.org/?k==.", "At HTTP://A.ORG/x_(y) , www.a.org/?k== ."),
        ("[http://a.org](http://a.org)", "[ http://a.org ] ( http://a.org )"),
        ("{'a':'http://a.org/b','n':'Ida'}", "{ ' a ' : ' http://a.org/b ' , ' n ' : ' Ida ' }"),
        ("http://a.org/Ohm's_law,Ida <o'neil@a.org>", "http://a.org/Ohm's_law , Ida < o'neil@a.org >"),
        ("No!!!!!! f(g(x))", "No !!!!!! f ( g ( x ) )"),
        ("@al loves #NER 👩‍🔧🇳🇴!", "@al loves #NER 👩‍🔧 🇳🇴 !"),
        ("l’e\u0301te\u0301\xa0à Nîmes", "l ’ e\u0301te\u0301 à Nîmes"),
        ("राम दिल्ली में है।", "राम दिल्ली में है ।"),
        ("می\u200cروم، لاہور۔", "می\u200cروم ، لاہور ۔"),
        ("我在Acme工作。", "我 在 Acme 工 作 。"),
        ("コーヒーを飲む", "コーヒー を 飲 む"),
        ("서울에 간다", "서울에 간다"),
        ("ที่นี่", "ที่ นี่"),
        ("\ufeffa\u200bb \u200d \t", "a b"),
    ],
)
def test_words(text, words):
    assert [text[start:end] for start, end in split_words(text)] == words.split(" ")


@settings(max_examples=300, deadline=None, derandomize=True, database=None)
@given(st.text())
def test_words_are_in_order_and_lose_nothing_visible(text):
    offsets = split_words(text)
    edges = [0, *(edge for offset in offsets for edge in offset), len(text)]
    assert edges == sorted(edges)
    assert all(text[start:end].strip() for start, end in offsets)
    left_out = "".join(text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
    assert {unicodedata.category(character)[0] for character in left_out} <= {"Z", "C"}


def test_other_peoples_words_are_located_only_if_they_are_the_text():
    assert locate_words(["a", "a", "."], " a  a.") == [(1, 2), (4, 5), (5, 6)]
    assert locate_words(["a", "c"], "a b c") is None
    assert locate_words(["a"], "a b") is None
