"""The values that Zhang et al. (2023) search, which several sweeps share."""

from tldt.sweep import Choice

PAPER_EMISSIONS = ("mnet", "wpz", "tapnet")

PAPER_GRID = {
    "J": Choice(1, 3, 5, 7, 9, 11),
    "delta": Choice(0.1, 0.2, 0.3, 0.4, 0.5),
    "eta": Choice(1e-4, 1e-3, 1e-2),
    "alpha": Choice(1e-3, 1e-2, 1e-1),
    "encoder_rate": Choice(1e-6, 1e-5, 1e-4),
}

# The `fast` preset trains for only 200 updates, so η must be allowed to go higher than the paper's.
FAST_GRID = PAPER_GRID | {"eta": Choice(1e-4, 1e-3, 1e-2, 3e-2, 1e-1)}
