from copy import deepcopy

import torch
from torch import nn

from tldt.model.training.descent import GradientTrainee

BATCHES = torch.tensor([[1, 2, 2, 0], [2, 5, 0, 0], [7, 1, 3, 0]])


def loss_of(model):
    return sum(model(batch).square().sum() for batch in BATCHES)


class Batches(GradientTrainee):
    def backpropagate(self, index):
        (loss := loss_of(self._model)).backward()
        return loss.item()


def test_updates_are_those_of_plain_torch_and_leave_the_model_as_it_was():
    torch.manual_seed(0)
    ours = nn.Sequential(nn.Embedding(9, 4, padding_idx=0), nn.Linear(4, 2))
    plain = deepcopy(ours)
    trainee = Batches(ours, torch.optim.Adam(ours.parameters(), 0.1, fused=True), clip=0.5)
    optimiser = torch.optim.Adam(plain.parameters(), 0.1)
    for index in range(3):
        trainee.update(index)
        optimiser.zero_grad()
        loss_of(plain).backward()
        nn.utils.clip_grad_norm_(plain.parameters(), 0.5)
        optimiser.step()
    torch.testing.assert_close(ours.state_dict(), plain.state_dict())
    assert not ours[0].sparse
