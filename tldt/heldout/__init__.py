"""The study of pre-training: it scores a model as its users meet it, on corpora that it left out."""
