"""Draws episodes and folds from labelled sentences."""
