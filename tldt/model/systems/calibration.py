"""Fits the line that turns a span's probability into a confidence (Platt 1999)."""

from collections.abc import Iterable, Sequence

from tldt.data.text import Sentence, spans
from tldt.model.decoding.predictor import Found
from tldt.model.decoding.selection import Calibration, log_odds

Judgement = tuple[float, bool]
"""An entity's probability, and whether it is right."""

# Four made-up spans that are perfectly calibrated keep the line in bounds where real ones are few.
_ANCHORS = [(chance, True, 2 * chance) for chance in (0.1, 0.9)]
_ANCHORS += [(chance, False, 2 * (1 - chance)) for chance in (0.1, 0.9)]
_LEAST_SLOPE = 0.05


def judge(found: Found, truth: Sequence[Sentence]) -> list[Judgement]:
    """Say of each entity that was found in these sentences whether it is right."""
    rows = zip(found, (spans(sentence.tags) for sentence in truth), strict=True)
    return [(probability, span in right) for row, right in rows for span, probability in row]


def fit_calibration(judgements: Iterable[Judgement]) -> Calibration:
    """Fit a logistic regression on the log odds."""
    from sklearn.linear_model import LogisticRegression  # Its import is too slow for tagging.

    probabilities, are_right, weights = zip(*_ANCHORS, *((*each, 1.0) for each in judgements), strict=True)
    features = [[log_odds(each)] for each in probabilities]
    # Heavy samples drown the penalty. The argument that turns it off changed its name in scikit-learn 1.10.
    line = LogisticRegression().fit(features, are_right, sample_weight=[1e9 * each for each in weights])
    return Calibration(max(_LEAST_SLOPE, round(line.coef_.item(), 3)), round(line.intercept_.item(), 3))
