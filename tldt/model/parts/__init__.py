"""What emissions, transitions and systems share: their base class, tags and support sets."""
