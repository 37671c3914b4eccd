from copy import deepcopy

import pytest
import torch
from torch import nn

from tldt import Tagger
from tldt.model.encoder.packing import PackedLinear, pack_bf16

pytestmark = pytest.mark.skipif(not torch.cpu._is_avx512_bf16_supported(), reason="needs bf16")


@pytest.mark.parametrize("shape", [(1, 96), (3, 17, 96), (700, 96)])
def test_outputs_and_gradients_are_those_of_plain_layers(shape):
    torch.manual_seed(0)
    plain = nn.Sequential(nn.Linear(96, 200), nn.Linear(200, 7, bias=False)).requires_grad_(False).bfloat16()
    pack_bf16(packed := deepcopy(plain))
    assert {type(layer) for layer in packed} == {PackedLinear}
    rows = torch.randn(shape)
    with torch.autocast("cpu", dtype=torch.bfloat16):
        torch.testing.assert_close(deepcopy(packed)(rows), plain(rows))
        rows.requires_grad_()
        torch.testing.assert_close(*(torch.autograd.grad(each(rows).sum(), rows) for each in (packed, plain)))


@pytest.mark.parametrize(("precision", "is_packed"), [("bf16", True), ("fp32", False)])
def test_a_ready_model_is_packed_in_bf16(monkeypatch, precision, is_packed):
    monkeypatch.setenv("TLDT_PRECISION", precision)
    assert any(type(each) is PackedLinear for each in Tagger.load("base").system.modules()) == is_packed
