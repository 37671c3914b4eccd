"""Trains transitions on a backbone's recorded scores, without touching a word vector."""
