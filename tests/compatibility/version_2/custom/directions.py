from torch.nn.functional import normalize


def directions_of(support):
    return normalize(support.prototypes, dim=1)
