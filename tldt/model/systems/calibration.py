"""Turns a model's probability for a span into the share of such spans that are right (Platt 1999)."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray


class Calibration(NamedTuple):
    """A straight line on log odds."""

    slope: float = 1.0
    offset: float = 0.0

    def __call__(self, probabilities: ArrayLike) -> NDArray[np.float64]:
        return 1 / (1 + np.exp(-self.slope * _log_odds(probabilities) - self.offset))

    @classmethod
    def fit(cls, probabilities: Sequence[float], correct: Sequence[bool]) -> "Calibration":
        """Logistic regression by Newton's method. A weak pull towards no change keeps few spans in bounds."""
        features = np.stack([_log_odds(probabilities), np.ones(len(probabilities))], axis=1)
        line, start = np.zeros(2), np.array(cls())
        for _ in range(25):
            fitted = cls(*line)(probabilities)
            gradient = features.T @ (fitted - np.asarray(correct, dtype=float)) + line - start
            line -= np.linalg.solve(features.T * (fitted * (1 - fitted)) @ features + np.eye(2), gradient)
        return cls(max(0.05, round(float(line[0]), 3)), round(float(line[1]), 3))


def _log_odds(probabilities: ArrayLike) -> NDArray[np.float64]:
    bounded = np.clip(np.asarray(probabilities, dtype=float), 1e-6, 1 - 1e-6)
    return np.log(bounded / (1 - bounded))
