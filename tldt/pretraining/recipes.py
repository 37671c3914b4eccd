"""The encoder and the corpora of the ready model, which the best sweeps share."""

from tldt.sweep.study import Config

MODEL: Config = {
    "encoder": "sentence-transformers/all-mpnet-base-v2",
    "layer": 9,
    "pooling": "mean",
    "standardise": True,
    "emission": "named",
    "constrained": True,
    "thin_support": False,
    "shrink": 0.0,
}
"""What pre-training trains. A trial with these settings starts from all of its weights."""

GENERAL = "written*8+multiconer2*4+hwu*2+fewnerd*2+stackoverflow+bionlp13cg*1.5+bc5cdr*0.5"
"""It leaves out `open`, `snips` and politics, so these can test it."""
HELD_OUT = ("wikigold", "gum", "wnut17", "science", "politics", "snips")

EVERYTHING = f"{GENERAL}+science*3+politics*2+snips*4+wikigold+wnut17"
"""The ready model goes on from `GENERAL` with this. GUM's texts are partly non-commercial, so it is out."""
FURTHER_UPDATES, FURTHER_RATE = 700, 7e-4
