"""From words to vectors: finding, loading and running an encoder, its cache and its head."""
