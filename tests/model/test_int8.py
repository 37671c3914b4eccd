import pytest
import torch

from tldt import Tagger, UserError
from tldt.data.corpora.benchmark import load_benchmark
from tldt.model.encoder.devices import CPU, tagging_precision
from tldt.model.encoder.int8 import Product

pytestmark = pytest.mark.skipif(not torch.cpu._is_avx2_supported(), reason="needs AVX2")


@pytest.mark.parametrize("width", [768, 100, 7])
def test_huge_dimensions_spoil_no_other_and_rows_do_not_affect_each_other(width):
    torch.manual_seed(0)
    layer, rows = torch.nn.Linear(width, 64).requires_grad_(False), torch.randn(120, width)
    rows[:, 3] += 500
    product = Product(layer, rows[:100])
    found, exact = product(rows[100:]), layer(rows[100:])
    assert (found - exact).norm() < 0.025 * (exact - exact.mean(dim=0)).norm()
    assert product(rows[100:101]).equal(found[:1])


def test_only_models_that_allow_it_get_it_and_only_without_bf16(monkeypatch):
    monkeypatch.setattr(torch.cpu, "_is_avx512_bf16_supported", lambda: False)
    assert tagging_precision("auto", CPU, allows_int8=True) == "int8"
    assert tagging_precision("auto", CPU, allows_int8=False) == "auto"
    assert tagging_precision("fp32", CPU, allows_int8=True) == "fp32"
    monkeypatch.setattr(torch.cpu, "_is_avx512_bf16_supported", lambda: True)
    assert tagging_precision("auto", CPU, allows_int8=True) == "auto"
    for value in ("int8", "int4"):
        monkeypatch.setenv("TLDT_PRECISION", value)
        with pytest.raises(UserError, match=f"TLDT_PRECISION={value}"):
            tagging_precision("auto", CPU, allows_int8=False)


def test_a_tagger_finds_what_it_would_in_fp32_and_can_be_tuned_and_saved(monkeypatch, tmp_path):
    sentences = load_benchmark("sample", shots=1, data_dir=None).domains["clinic"].sentences()

    def found(tagger):
        rows = enumerate(tagger.tag_many(each.words for each in sentences[10:40]))
        return {(row, e.start, e.end, e.label): e.confidence for row, entities in rows for e in entities}

    monkeypatch.setenv("TLDT_PRECISION", "fp32")
    exact = found(Tagger.load("base").adapt(sentences[:10]))
    monkeypatch.setenv("TLDT_PRECISION", "int8")
    rounded = found((model := Tagger.load("base")).adapt(sentences[:10]))
    assert rounded != exact and len(rounded.keys() & exact) >= 0.95 * len(exact) > 20
    (tuned := model.adapt(sentences[:2], tune=True)).save(tmp_path / "tuned")
    assert found(Tagger.load(tmp_path / "tuned")) == found(tuned) != found(model.adapt(sentences[:2]))
