"""NER transfer to Urdu (Mukherjee 2022): training languages, tokenizer swaps, and few-shot TLDT beside them.

The defaults are the paper's budget, which wants a GPU. `--reduced` fits a CPU, `--xlmr` adds XLM-R, and
`--reduced-xlmr` does both.
"""

from tldt.cli import run_script
from tldt.crosslingual.study import CrossLingualStudy
from tldt.fewshot.grids import FROM_MULTI
from tldt.sweep import Arm, Choice, Sweep
from tldt.sweep.study import Config

MODELS = {
    "mbert": "google-bert/bert-base-multilingual-cased",
    "indicbert": "ai4bharat/indic-bert",
    "xlmr": "FacebookAI/xlm-roberta-base",
}

# Model-written: "Allama Iqbal studied at Government College in Lahore."
VIEW = {"view_sentence": "علامہ اقبال نے لاہور میں گورنمنٹ کالج سے تعلیم حاصل کی"}
FEW_SHOT: Config = {"method": "fewshot", "fewshot.preset": "fast", "train": "hi+ar", "validate_on": "source"}
# The ready model `multi`, whose pre-training saw no Urdu, and nothing of WikiANN.
READY: Config = {"method": "fewshot", "train": "hi+ar", "validate_on": "source", "encoder": MODELS["xlmr"]}
READY |= {f"fewshot.{name}": value for name, value in FROM_MULTI.items() if name != "encoder"}
REDUCED = {
    "train_sentences": 2000,
    "epochs": 2,
    "validation_sentences": 200,
    "attention_sentences": 64,
}


def arms_of(*names: str, reduced: bool = False) -> dict[str, Arm]:
    arms = {}
    # To save time on a CPU, rows that train on other languages get half the sentences.
    fewer = {"train_sentences": 1000} if reduced else {}
    for name in names:
        model = {"encoder": MODELS[name]}
        arms[f"{name}/ur"] = Arm(fixed={**model, "train": "ur"})
        # Each transfer arm also scores the checkpoint that its own source languages would choose.
        for train in ("hi", "ar", "hi+ar"):
            arms[f"{name}/{train}"] = Arm(fixed={**model, **fewer, "train": train})
        # A classifier alone hardly moves at the fine-tuning rate, so validation chooses among three.
        arms[f"{name}/ur/frozen"] = Arm(
            fixed={**model, "train": "ur", "frozen": True}, space={"learning_rate": Choice(5e-5, 1e-3, 1e-2)}
        )
        for other, tokenizer in (MODELS | {"bpe": "bpe"}).items():
            if other != name:
                arms[f"{name}/ur/{other}-tokenizer"] = Arm(
                    fixed={**model, "train": "ur", "tokenizer": tokenizer}
                )
        for shots in (1, 5):
            arms[f"{name}/hi+ar/tldt-{shots}shot"] = Arm(fixed={**model, **fewer, **FEW_SHOT, "shots": shots})
    for shots in (1, 5):
        arms[f"multi/hi+ar/{shots}shot"] = Arm(fixed={**fewer, **READY, "shots": shots})
    return arms


sweep = Sweep(
    name="urdu_transfer",
    study=CrossLingualStudy,
    benchmark="wikiann:ur",
    fixed=VIEW,
    arms=arms_of("mbert", "indicbert"),
    search="grid",
    variants={
        "reduced": {
            "help": "use fewer sentences and epochs, to fit a CPU",
            "fixed": VIEW | REDUCED,
            "arms": arms_of("mbert", "indicbert", reduced=True),
        },
        "xlmr": {"help": "add the encoder XLM-R", "fixed": VIEW, "arms": arms_of(*MODELS)},
        "reduced_xlmr": {
            "help": "both of those",
            "fixed": VIEW | REDUCED,
            "arms": arms_of(*MODELS, reduced=True),
        },
    },
)

if __name__ == "__main__":
    run_script(sweep)
