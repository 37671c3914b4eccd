"""The encoder and the corpora of the ready models."""

from typing import NamedTuple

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

UNTRAINED: Config = {"transition": "none", "recall_cost": 0.0, "head_rate": 5e-4}
"""The other settings of a model that has had pre-training alone."""

MULTI_MODEL: Config = MODEL | {"encoder": "FacebookAI/xlm-roberta-base", "layer": 8}

GENERAL = "written*8+multiconer2*4+hwu*2+fewnerd*2+stackoverflow+bionlp13cg*1.5+bc5cdr*0.5"
"""A mixture that leaves out `open`, `snips` and politics, so these can test it."""
HELD_OUT = ("wikigold", "gum", "wnut17", "science", "politics", "snips")


class Recipe(NamedTuple):
    """How a ready model is built."""

    settings: Config
    """The settings of the model's first step of pre-training."""
    calibrated_on: tuple[str, ...]
    """Corpora that this step leaves out."""
    tagging: Config
    """The emission's settings for tagging. They were chosen on corpora that it never saw."""
    further: tuple[Config, ...] = ()
    """What each later step changes in the settings."""
    kept_change: float = 1.0
    """The share that is kept of what the last of those steps changes."""
    script: str | None = None
    """The only one that it reads."""


# GUM's texts are partly non-commercial, so it stays out.
_ALL_ENGLISH = f"{GENERAL}+science*3+politics*2+snips*4+wikigold+wnut17"
_MANY_LANGUAGES = (
    "written*6+multiconer2*2+hwu*1.5+fewnerd*2+stackoverflow*0.5+bionlp13cg"
    "+multiconer2_bn+multiconer2_fa*1.5+multiconer2_hi"
    "+uner_de+uner_hr+uner_pt+uner_zh*0.5+uner_zh_characters*1.2"
)
_LAST_STEP: Config = {"pretrain_updates": 400, "pretrain_rate": 4e-4}
RECIPES = {
    "base": Recipe(
        MODEL | {"pretrain": GENERAL, "pretrain_updates": 2400, "pretrain_absent": 0.25},
        # With all seven domains of snips, its short queries would outweigh all other kinds of text.
        ("wikigold", "wnut17", "science", "politics", "snips/GetWeather", "snips/PlayMusic"),
        {"names_head_start": 0.4, "names_length_cost": 1.0},
        further=(
            {"pretrain": _ALL_ENGLISH, "pretrain_updates": 700, "pretrain_rate": 7e-4},
            _LAST_STEP | {"pretrain": f"{_ALL_ENGLISH}+forms*20"},
        ),
        kept_change=0.5,
        script="Latin",
    ),
    "multi": Recipe(
        {
            **MULTI_MODEL,
            "pretrain": _MANY_LANGUAGES,
            "pretrain_layers": 4,
            "pretrain_updates": 3000,
            "pretrain_absent": 0.25,
        },
        ("uner_ru", "wikigold", "wnut17"),
        {"names_head_start": 0.3, "names_length_cost": 0.5},
        further=(_LAST_STEP | {"pretrain": f"{_MANY_LANGUAGES}+forms*14"},),
        kept_change=0.75,
    ),
}
