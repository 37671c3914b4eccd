import pytest
import torch
from torch.func import functional_call

from tldt.model.crf import Labelling, compiled
from tldt.model.parts.support import Support
from tldt.model.parts.tagset import TagSet
from tldt.model.systems.settings import ModelSettings
from tldt.model.transitions import TRANSITIONS
from tldt.model.transitions.base import SupportLoss
from tldt.model.transitions.cdt import AbstractTable

TAGS = torch.tensor([0, 1, 2, 0, 3, 4, 1, 0, 3])
SETTINGS = ModelSettings(J=3, delta=0.4, alpha=0.5, steps=3, constrained=False)


@pytest.fixture
def emissions():
    torch.manual_seed(0)
    return torch.randn(9, 5).double()


def support_loss(emissions, settings=SETTINGS):
    return SupportLoss(Support(emissions, TAGS, [5, 4], TagSet(("a", "b"))), lambda: emissions, settings)


def plain_gradient(emissions, theta):
    theta = theta.detach().requires_grad_()
    return torch.autograd.grad(Labelling(emissions, TAGS, [5, 4]).loss(theta) / 2, theta)[0]


def test_the_abstract_table_expands_by_kind():
    table = AbstractTable()
    table.gamma.data = torch.arange(24.0).reshape(4, 6)
    # O, B-a, I-a, B-b, I-b, boundary
    assert table(5).tolist() == [
        [0, 1, 2, 1, 2, 5],
        [6, 7, 8, 9, 10, 11],
        [12, 13, 14, 15, 16, 17],
        [6, 9, 10, 7, 8, 11],
        [12, 15, 16, 13, 14, 17],
        [18, 19, 20, 19, 20, 23],
    ]


def test_the_rule_reads_algorithm_2s_features(emissions):
    loss = support_loss(emissions)
    theta = loss.random()
    features = TRANSITIONS["lur"](SETTINGS).rule.trajectory(theta, loss.gradient(theta), loss)
    for step in range(3):
        gradient = plain_gradient(emissions, theta)
        following = theta - 0.4 * gradient
        distance = following - theta if step < 2 else torch.zeros_like(theta)
        torch.testing.assert_close(
            features[:, step], torch.stack([gradient, following, distance]).flatten(1).T
        )
        theta = following


def test_the_fixed_rules_take_plain_steps(emissions):
    loss = support_loss(emissions)
    adapt, fixed = (TRANSITIONS[name](SETTINGS).double().eval() for name in ("cdt_adapt", "fixed_lw"))
    for rule, theta, decay in ((adapt, adapt.table(5), 1.0), (fixed, loss.random(), 0.99)):
        for _ in range(3):
            theta = decay * theta - 0.1 * plain_gradient(emissions, theta)
        torch.testing.assert_close(rule(loss), theta)
    torch.testing.assert_close(adapt.train()(loss), adapt.table(5))


def test_a_summed_support_loss_scales_the_gradient(emissions):
    mean, summed = support_loss(emissions), support_loss(emissions, SETTINGS.but(support_loss="sum"))
    torch.testing.assert_close(summed.gradient(mean.random()), 2 * mean.gradient(mean.random()))


@pytest.mark.parametrize("use_compiled", [True, False])
@pytest.mark.parametrize("name", ["cdt", "lip", "lur", "tldt"])
def test_meta_gradients_match_finite_differences(emissions, name, use_compiled, monkeypatch):
    monkeypatch.setattr(compiled, "can_run", lambda _: use_compiled)
    transition = TRANSITIONS[name](SETTINGS).double()
    if hasattr(transition, "rule"):
        # No gradient flows through the rule's features, so they are held fixed.
        features = torch.randn(36, 3, 3).double()
        monkeypatch.setattr(transition.rule, "trajectory", lambda *_: features)
    names = [name for name, _ in transition.named_parameters()]
    queries = Labelling(torch.randn(6, 5).double(), TAGS[:6], [2, 4])

    def query_loss(support_emissions, *parameters):
        values = dict(zip(names, parameters, strict=True))
        return queries.loss(functional_call(transition, values, support_loss(support_emissions)))

    inputs = [tensor.detach().requires_grad_() for tensor in (emissions, *transition.parameters())]
    assert torch.autograd.gradcheck(query_loss, inputs, fast_mode=True, atol=1e-7, rtol=1e-5)
