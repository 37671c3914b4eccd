"""A tagger behind HTTP, and inside spaCy."""
