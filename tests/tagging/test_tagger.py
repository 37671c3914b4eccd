"""What a tagger finds does not depend on threads or neighbours, and nothing that it has is lost."""

import warnings
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.data.test_cutting import LETTER, paragraphs
from tests.tagging.test_input import quick
from tldt import Tagger, UserError, evaluate, fit
from tldt.cli.main import main


@pytest.fixture(scope="module")
def tagger(small):
    return Tagger.load(small)


@pytest.fixture(scope="module")
def names(base):
    return base.adapt(labels="person,company,city")


def places(entities, shift=0):
    return [(each.start + shift, each.end + shift, each.label) for each in entities]


def overlap(one, other):
    return one[0] < other[1] and other[0] < one[1]


@settings(quick, max_examples=3)
@given(order=st.permutations(range(24)))
def test_threads_change_nothing(base, names, clinic, order):
    texts = [" ".join(each.words) for each in clinic[:8]]
    jobs = [(names.tag, text) for text in texts]
    jobs += [(lambda text: base.adapt(labels="drug,dose").tag(text), text) for text in texts]
    jobs += [(lambda text: names.suggest([text, "Ida left."], 1), text) for text in texts]
    alone = [work(text) for work, text in jobs]
    with ThreadPoolExecutor(8) as threads:
        assert list(threads.map(lambda at: jobs[at][0](jobs[at][1]), order)) == [alone[at] for at in order]


@settings(quick, max_examples=40)
@given(texts=st.lists(paragraphs | st.text(max_size=20), min_size=2, max_size=4))
def test_a_paragraph_gets_the_same_entities_alone_and_they_point_into_the_text(tagger, texts):
    with warnings.catch_warnings(action="ignore"):
        whole, expected, shift = tagger.tag(joined := "\n\n".join(texts)), [], 0
        for text in texts:
            expected += places(tagger.tag(text), shift)
            shift += len(text) + 2
    assert places(whole) == expected and all(joined[e.start : e.end] == e.text != "" for e in whole)


def test_entities_keep_to_their_lines_unless_prose_is_wrapped(names):
    assert [e.text for e in names.tag("Regards,\nIda Marsh\nOslo\n\nOmar\tLena")] == [
        "Ida Marsh",
        "Oslo",
        "Omar",
        "Lena",
    ]
    assert {"Ida\nMarsh", "Santa\nFe"} <= {each.text for each in names.tag(f"Dear Omar,\n\n{LETTER}")}
    assert "Ft. Myers" in [
        each.text for each in names.tag("We talked " + "and talked " * 30 + "in Ft. Myers.")
    ]


def test_a_label_is_read_as_it_was_meant(base):
    assert [e.text for e in base.adapt(labels="cost per unit").tag("Ida Marsh paid $4 each.")] == ["$4"]
    assert base.adapt(labels="IPv4,IPv6,C++ library,C# library").labels == (
        "C# library",
        "C++ library",
        "IPv4",
        "IPv6",
    )
    for twins in ("PER,person", "side effect,SideEffect", "résumé,resume"):
        with pytest.raises(UserError, match="cannot tell the labels"):
            base.adapt(labels=twins)
    assert base.adapt(labels="date/time").labels + base.adapt(labels="Node.js").labels == (
        "date/time",
        "Node.js",
    )


@pytest.mark.parametrize(
    "path", ["labels.yam", "my/labels.txt", "./mine", "~/mine", "labels", ["a.yaml"], "a.csv,b"]
)
def test_a_mistyped_path_is_no_label(base, path):
    with pytest.raises(UserError, match=r"no such file|a file's name"):
        base.adapt(labels=path)


@pytest.mark.parametrize("model", ["tagger", "names"])
def test_a_lower_threshold_loses_an_entity_only_to_one_that_overlaps_it(request, clinic, model):
    model, texts = request.getfixturevalue(model), [each.words for each in clinic[40:70]]
    found = {least: list(model.tag_many(texts, threshold=least)) for least in (0.9, 0.5, 0.3, 0.1, 0.0)}
    for higher, lower in pairwise(found.values()):
        for row, others in zip(higher, lower, strict=True):
            assert all(any(overlap(one, other) for other in places(others)) for one in places(row))
    assert all(each.confidence >= least for least, rows in found.items() for row in rows for each in row)
    assert all(set(row) <= set(others) for row, others in zip(model.tag_many(texts), found[0.1], strict=True))


def test_a_saved_tagger_gains_labels_and_examples_unless_they_are_to_replace_its_own(base, clinic, tmp_path):
    saved = fit(clinic[:8], tmp_path / "first", labels={"drug": "a medicine"})
    more = saved.adapt(labels="city,drug")
    assert (more.examples, set(more.labels)) == (saved.examples, {*saved.labels, "city"})
    assert more.adapted.descriptions["drug"] == "a medicine"
    assert list(fit(clinic[6:12], tmp_path / "second", model=tmp_path / "first").examples) == clinic[:12]
    assert saved.adapt(labels="city", replace=True).labels == ("city",)
    test = clinic[20:26]
    assert (
        evaluate(clinic[8:12], model=saved, test=test).f1
        == evaluate(clinic[:12], model=base, test=test, labels={"drug": "a medicine"}).f1
    )


@pytest.mark.parametrize(
    ("work", "message"),
    [
        (lambda base: base.adapt(labels=[f"kind {n}" for n in range(5000)]), "the limit is 500"),
        (lambda base: base.adapt(labels={"drug": "a " * 1000}), "over 1,000 characters"),
        (lambda base: base.adapt(labels="drug").tag("word " * 15_000), "more than 10,000 words"),
        (lambda base: base.adapt(labels="drug").tag(["word"] * 15_000), "more than 10,000 words"),
        (lambda base: base.adapt(labels="drug").tag("Rest. " * 200_000), "1,000,000 characters"),
    ],
)
def test_limits(base, work, message):
    with pytest.raises(UserError, match=message):
        work(base)


def test_the_warning_about_a_script_does_not_quote_the_text(names):
    with pytest.warns(UserWarning, match="Arabic script") as caught:
        names.tag("وہ لاہور میں رہتا ہے")
    assert str(caught[0].message).isascii()


def test_stray_files_stay_out_of_an_mlflow_model(small, tmp_path):
    Tagger.load(small).save(tmp_path / "tagger")
    (tmp_path / "tagger/patients.csv").write_text("secret")
    assert main(["convert", str(tmp_path / "tagger"), "--format=mlflow", "--to", str(tmp_path / "out")]) == 0
    assert {"adapted.safetensors", "patients.csv"} & {p.name for p in (tmp_path / "out").rglob("*")} == {
        "adapted.safetensors"
    }
