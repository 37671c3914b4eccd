"""How good a tagger from a few labelled sentences is, and where it goes wrong."""
