"""Sentences about other things, which join the examples of a ready model."""

import hashlib

import pytest

from tldt import Tagger
from tldt.data.catalogue import load_corpora
from tldt.data.text import Sentence, mentions, types_of, without_types
from tldt.model.systems import background
from tldt.tagging.folder import ModelFolder
from tldt.tagging.loading import load_model

NAMED, EMPTY = Sentence(("Ada", "left"), ("B-person", "O")), Sentence(("It", "rained"), ("O", "O"))


def test_the_text_that_saved_taggers_rely_on_is_unchanged():
    text = "\n".join(map(" ".join, background.first(60)))
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "bc328cc6780cb1bf"


@pytest.mark.parametrize(
    ("named", "empty", "most", "expected"),
    [
        (0, 0, 60, 0),
        (8, 0, 60, 0),
        (10, 0, 60, 10),
        (40, 0, 60, 60),
        (40, 0, 0, 0),
        (40, 15, 60, 45),
        (40, 70, 60, 0),
    ],
)
def test_how_many_are_offered(named, empty, most, expected):
    assert len(background.candidates([NAMED] * named + [EMPTY] * empty, most)) == expected


def test_a_tagger_finds_less_in_text_about_other_things(base, clinic):
    common = mentions(clinic).most_common(1)[0][0]
    kept = (without_types(each, set(types_of(clinic)) - {common}) for each in clinic)
    examples = [(each.words, each.tags) for each in kept if types_of([each])]
    others = [s.words for corpus in load_corpora("written", None) for s in corpus.sentences[:2]]
    folder = ModelFolder.open("base").with_settings(background=0)
    before, after = (
        sum(map(len, model.adapt(examples).tag_many(others, threshold=0.1)))
        for model in (Tagger(folder, load_model(folder)), base)
    )
    assert after < before


def test_entities_in_the_background_are_not_taught_as_none(base):
    people = ["Ana Ruiz", "Tom Berg", "Li Wei", "Sara Cole", "Omar Aziz", "Eva Lund", "Jon Hale"]
    examples = [f"[{name}](person) {did} ." for name in people for did in ("wrote it", "left", "won again")]
    tagger, [searle] = base.adapt(examples), (each for each in background.first(60) if "Searle" in each)
    assert [entity.text for entity in tagger.tag(list(searle))] == ["John Searle"]
    assert len(tagger.examples) == len(examples)
