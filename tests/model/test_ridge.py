from dataclasses import replace

import pytest
import torch
from torch.func import functional_call
from torch.nn.functional import normalize, pad

from tldt.model.emissions.ridge import Ridge
from tldt.model.settings import ModelSettings
from tldt.model.support import Support
from tldt.model.tagset import TagSet

LENGTHS = [4, 1, 4]


@pytest.fixture
def support():
    torch.manual_seed(0)
    tags = torch.tensor([0, 1, 2, 0, 3, 0, 1, 0, 3])  # no I-b
    return Support(normalize(torch.randn(9, 6).double()), tags, LENGTHS, TagSet(("a", "b")))


def ridge(**settings):
    return Ridge(ModelSettings(**settings), 6).double()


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
def test_it_is_ridge_regression_and_held_out_scores_equal_refitting(support, context):
    model, queries = ridge(context=context, held_out=True), torch.randn(5, 6).double()
    inputs, mean = features(model, support.vectors, LENGTHS), support.one_hot.mean(dim=0)
    targets, score = support.one_hot - mean, model.fit(support)
    expected = features(model, queries, [2, 3]) @ primal(model, inputs, targets) + mean
    torch.testing.assert_close(score(queries, [2, 3]), expected)

    sentence = torch.repeat_interleave(torch.tensor(LENGTHS))
    refitted = [
        inputs[sentence == n] @ primal(model, inputs[sentence != n], targets[sentence != n]) for n in range(3)
    ]
    torch.testing.assert_close(model.score_support(support, score), torch.cat(refitted) + mean)


def test_its_gradients_match_finite_differences(support):
    model, queries = ridge(context=True, sharing=True), torch.randn(5, 6).double()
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
