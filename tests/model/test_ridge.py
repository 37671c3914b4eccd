from dataclasses import replace

import pytest
import torch
from torch.func import functional_call
from torch.nn.functional import normalize, pad

from tldt.fewshot.config import PAPER_MODEL
from tldt.model.emissions.ridge import Ridge
from tldt.model.parts.support import Support
from tldt.model.parts.tagset import TagSet
from tldt.model.systems.settings import ModelSettings

LENGTHS = [4, 1, 4]


@pytest.fixture
def support():
    torch.manual_seed(0)
    tags = torch.tensor([0, 1, 2, 0, 3, 0, 1, 0, 3])  # no I-b
    vectors, names = normalize(torch.randn(14, 6).double()).split([9, 5])
    return Support(vectors, tags, LENGTHS, TagSet(("a", "b")), names)


def ridge(**settings):
    return Ridge(ModelSettings(**PAPER_MODEL | settings), 6).double()


def features(model, vectors, lengths):
    if model.log_context is None:
        return vectors
    weight = model.log_context.exp().sqrt()
    padded = [pad(rows, (0, 0, 1, 1)) for rows in vectors.split(lengths)]
    return torch.cat([torch.cat([p[1:-1], weight * p[:-2], weight * p[2:]], dim=1) for p in padded])


def primal(model, inputs, targets):
    return torch.linalg.solve(
        inputs.T @ inputs + model.log_penalty.exp() * torch.eye(inputs.shape[1]), inputs.T @ targets
    )


@pytest.mark.parametrize("context", [False, True])
def test_it_is_ridge_regression(support, context):
    model, queries = ridge(context=context), torch.randn(5, 6).double()
    inputs, mean = features(model, support.vectors, LENGTHS), support.one_hot.mean(dim=0)
    targets, score = support.one_hot - mean, model.fit(support)
    expected = features(model, queries, [2, 3]) @ primal(model, inputs, targets) + mean
    torch.testing.assert_close(score(queries, [2, 3]), expected)


def test_its_gradients_match_finite_differences(support):
    model, queries = ridge(context=True, sharing=True, prior=1.0, typer="names"), torch.randn(5, 6).double()
    torch.nn.init.normal_(model.prior)
    model.forward = lambda vectors: model.fit(replace(support, vectors=vectors))(queries, [2, 3])
    names = [name for name, _ in model.named_parameters()]
    inputs = [tensor.detach().requires_grad_() for tensor in (support.vectors, *model.parameters())]

    def scores(vectors, *parameters):
        return functional_call(model, dict(zip(names, parameters, strict=True)), vectors)

    assert torch.autograd.gradcheck(scores, inputs)


def test_sharing_gives_an_unseen_inside_tag_its_types_evidence(support):
    word = support.vectors[4:5]
    plain, shared = (ridge(sharing=sharing).fit(support)(word, [1])[0, 4] for sharing in (False, True))
    assert plain.item() == pytest.approx(0)
    assert shared > 0.01


def test_the_regression_corrects_the_prior_where_the_support_disagrees(support):
    support = replace(support, vectors=normalize(torch.randn(9, 40).double()))
    model = Ridge(ModelSettings(**PAPER_MODEL | {"prior": 1.0}), 40).double()
    torch.nn.init.normal_(model.prior)
    torch.nn.init.constant_(model.log_penalty, -20)
    torch.testing.assert_close(model.fit(support)(support.vectors, LENGTHS), support.one_hot)


def test_the_typer_moves_a_word_towards_the_type_that_it_names(support):
    word = support.names[3:].mean(dim=0, keepdim=True) - support.names[1:3].mean(dim=0)
    plain, named = (ridge(typer=typer).fit(support)(word, [1])[0] for typer in ("examples", "names"))
    assert named[3] - named[1] > plain[3] - plain[1]
    assert named[0] == plain[0]
