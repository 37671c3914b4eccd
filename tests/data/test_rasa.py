import json

import pytest

from tldt.core.errors import UserError
from tldt.data.reading.reader import read_corpus

# The value is a synonym, and not the text of the span.
CITY = {
    "text": "Trains to NYC?",
    "entities": [{"start": 10, "end": 13, "value": "New York", "entity": "city"}],
}


def test_examples_with_and_without_entities(write):
    data = {
        "common_examples": [{"text": "see [this](link)", "intent": "show"}, CITY],
        "entity_examples": [CITY | {"text": "Planes to Rio"}],
        "intent_examples": [{"text": "Buses to Lima", "intent": "travel"}],
        "entity_synonyms": [{"value": "New York", "synonyms": ["NYC"]}],
    }
    corpus = read_corpus(write(json.dumps({"rasa_nlu_data": data}, indent=2)))
    assert [" ".join(s.words) for s in corpus.sentences] == [
        "see [ this ] ( link )",
        "Trains to NYC ?",
        "Planes to Rio",
    ]
    assert [s.tags for s in corpus.sentences] == [("O",) * 7, ("O", "O", "B-city", "O"), ("O", "O", "B-city")]
    assert corpus.repairs == ["left out Rasa's `intent_examples`, whose entities are not labelled"]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ([], "must be an object"),
        ({}, "no sentences"),
        ({"common_examples": "hello"}, "must be a list"),
        ({"common_examples": [CITY, 7]}, "record 2: expected an object"),
        ({"common_examples": [CITY | {"text": "Go"}]}, "record 1: the span 10:13"),
    ],
)
def test_faults_are_named(write, data, message):
    with pytest.raises(UserError, match=message):
        read_corpus(write(json.dumps({"rasa_nlu_data": data})))
