"""Sweeps, analysis and taggers for few-shot named entity recognition."""

__version__ = "0.1.0"
