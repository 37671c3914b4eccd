"""Public and bundled corpora, and the benchmarks that are made of corpora."""
