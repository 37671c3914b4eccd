"""The names of the ways in which a model meets a domain. A report reads them without importing torch."""

WAYS = {
    "names": "Names",
    "5_shot": "5-shot",
    "100": "100 sentences",
    "sparse_names": "Sparse, names",
    "sparse_20": "Sparse, 20 sentences",
}
"""Each way's name in the metrics, and its title."""
