"""Words, sentences, tags and label names."""
