from torch.nn.functional import normalize

from tldt.custom import Emission, register

def directions_of(support):
    return normalize(support.prototypes, dim=1)

@register('released_cosine')
class Cosine(Emission):
    options = {'released_margin': 0.0}

    def fit(self, support):
        directions = directions_of(support)

        def score(vectors, lengths):
            scores = vectors @ directions.T
            scores[:, 0] -= self.settings.released_margin
            return scores
        return score
