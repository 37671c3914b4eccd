import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from seqeval.metrics import f1_score, precision_score, recall_score
from seqeval.metrics.sequence_labeling import get_entities

from tldt.data.scoring.counts import Counts, count_matches, total
from tldt.data.text.tags import Span, spans, tags_of

quick = settings(max_examples=120, deadline=None, derandomize=True, database=None)
tag = st.sampled_from(["O", "O", *(f"{prefix}-{label}" for prefix in "BIES" for label in ("a", "b-c"))])


@quick
@given(st.lists(tag, max_size=12))
def test_spans_are_seqevals_and_survive_a_round_trip(tags):
    found = spans(tags)
    assert found == [Span(start, end + 1, label) for label, start, end in get_entities(tags)]
    assert spans(tags_of(found, len(tags))) == found


@quick
@given(st.lists(st.lists(st.tuples(tag, tag), min_size=1, max_size=8), min_size=1, max_size=4))
def test_scores_are_seqevals(pairs):
    gold, predicted = ([[pair[side] for pair in sentence] for sentence in pairs] for side in (0, 1))
    by_type = count_matches(gold, predicted)
    overall = total(by_type.values())
    for ours, theirs in (
        (overall.precision, precision_score),
        (overall.recall, recall_score),
        (overall.f1, f1_score),
    ):
        assert ours == pytest.approx(100 * theirs(gold, predicted, zero_division=0))
    per_type = 100 * f1_score(gold, predicted, average=None, zero_division=0)
    assert [counts.f1 for counts in by_type.values()] == pytest.approx(list(per_type))


def test_nothing_scores_zero():
    assert total([]) == Counts(0, 0, 0)
    assert (total([]).precision, total([]).recall, total([]).f1) == (0, 0, 0)


@pytest.mark.parametrize("predicted", [[["O"]], [["O", "O"], ["O"]]])
def test_sides_of_different_lengths_are_refused(predicted):
    with pytest.raises(ValueError):
        count_matches([["O", "O"]], predicted)


@pytest.mark.parametrize("found", [[Span(0, 2, "a"), Span(1, 3, "b")], [Span(2, 4, "a")], [Span(1, 1, "a")]])
def test_impossible_spans_are_refused(found):
    with pytest.raises(ValueError):
        tags_of(found, 3)
