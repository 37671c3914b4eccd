from dataclasses import replace

import pytest
import torch
from scipy.linalg import null_space
from torch.nn.functional import normalize

from tldt.model.emissions import EMISSIONS
from tldt.model.emissions.tapnet import alignment_errors, project
from tldt.model.parts.support import Support
from tldt.model.parts.tagset import TagSet
from tldt.model.systems.settings import ModelSettings

WIDTH = 16


@pytest.fixture
def support():
    torch.manual_seed(0)
    tags = torch.tensor([0, 1, 2, 0, 3, 0, 1, 0, 3])  # no I-b
    return Support(normalize(torch.randn(9, WIDTH).double()), tags, [5, 4], TagSet(("a", "b")))


@pytest.fixture
def queries(support):
    return normalize(torch.randn(4, WIDTH).double())


def emission(name):
    return EMISSIONS[name](ModelSettings(), WIDTH).double().eval()


def test_wpz_is_the_dot_product_with_the_mean(support, queries):
    expected = queries @ support.vectors[[1, 6]].mean(dim=0)
    torch.testing.assert_close(emission("wpz").fit(support)(queries, [4])[:, 1], expected)


def test_mnet_is_the_log_of_summed_attention(support, queries):
    attention = (20 * queries @ support.vectors.T).softmax(dim=1)
    scores = emission("mnet").fit(support)(queries, [4])
    torch.testing.assert_close(scores[:, 3], attention[:, [4, 8]].sum(dim=1).log(), atol=1e-5, rtol=1e-5)


def test_tapnet_projects_onto_the_null_space_of_its_errors(support, queries):
    tapnet = emission("tapnet")
    references = tapnet.references(5).detach()
    errors = alignment_errors(references, support)
    assert errors.shape == (4, WIDTH)
    assert (errors @ project(torch.eye(WIDTH).double(), errors)).abs().max() < 1e-10
    basis = torch.from_numpy(null_space(errors.numpy()))
    torch.testing.assert_close(tapnet.fit(support)(queries, [4]), (queries @ basis) @ (references @ basis).T)


def test_tapnet_deals_references_at_random_only_in_training():
    tapnet = emission("tapnet")
    assert torch.equal(tapnet.references(99), tapnet.references(99))
    assert not torch.equal(tapnet.train().references(9), tapnet.references(9))


def test_vpb_projects_on_the_mean_and_subtracts_half_its_length(support, queries):
    mean = support.vectors[[1, 6]].mean(dim=0)
    expected = queries @ mean / mean.norm() - mean.norm() / 2
    torch.testing.assert_close(emission("vpb").fit(support)(queries, [4])[:, 1], expected)


def test_ltapnet_mixes_names_into_the_references(support, queries):
    ltapnet, names = emission("ltapnet"), normalize(torch.randn(5, WIDTH).double())
    mixed = (ltapnet.references(5).detach() + names) / 2
    basis = torch.from_numpy(null_space(alignment_errors(mixed, support).numpy()))
    expected = (queries @ basis) @ ((0.3 * support.prototypes + 0.7 * mixed) @ basis).T
    torch.testing.assert_close(ltapnet.fit(replace(support, names=names))(queries, [4]), expected)


def test_tag_names_become_words():
    assert TagSet(("timeRange", "body_part")).phrases[2:4] == [
        ("inside", "time", "range"),
        ("begin", "body", "part"),
    ]
