"""Three toy languages, made from model-written words, and settings for a trial that takes a moment."""

import random

import yaml

from tests.tiny import ENCODER

NAMES = {
    "ur": {"PER": ["علی خان", "سارہ", "عمر بٹ"], "LOC": ["لاہور", "کراچی", "نیا شہر"]},
    "hi": {"PER": ["राम लाल", "सीता", "मोहन"], "LOC": ["दिल्ली", "नया नगर", "आगरा"]},
    "no": {"PER": ["anna berg", "ola", "kari"], "LOC": ["oslo", "ny by", "bergen"]},
}
FILLERS = {
    "ur": ["آج", "کل", "میں", "سے", "گیا", "تھا", "اور", "پھر"],
    "hi": ["आज", "कल", "में", "से", "गया", "था", "और", "फिर"],
    "no": ["i", "dag", "til", "fra", "gikk", "var", "og", "da"],
}
SIZES = {"train": 48, "validation": 20, "test": 20}
FINE_TUNING = {"encoder": ENCODER, "epochs": 3, "learning_rate": 2e-3, "attention_sentences": 4}
FEW_SHOT = {
    "encoder": ENCODER,
    "method": "fewshot",
    "train": "hi+no",
    "validate_on": "source",
    "shots": 2,
    "supports": 3,
    "fewshot.preset": "fast",
    "fewshot.layer": 2,
    "fewshot.updates": 4,
    "fewshot.queries": 4,
    "fewshot.episodes": 4,
}


def sentences(language, split):
    """Each is a list of (word, tag). The first 6 to test are in training, and 2 more in validation."""
    rng = random.Random(f"{language} {split}")
    made = []
    for _ in range(SIZES[split]):
        sentence = []
        for label, names in NAMES[language].items():
            sentence += [(word, "O") for word in rng.sample(FILLERS[language], 2)]
            words = rng.choice(names).split()
            sentence += [(word, f"{'I' if i else 'B'}-{label}") for i, word in enumerate(words)]
        made.append(sentence)
    if split == "test":
        made[:8] = sentences(language, "train")[-6:] + sentences(language, "validation")[-2:]
    return made


def write(path, rows, prefix=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    text = "\n".join("".join(f"{prefix}{word}\t{tag}\n" for word, tag in sentence) for sentence in rows)
    path.write_text(text, encoding="utf-8")


def benchmark(folder, spoil=()):
    """Returns the benchmark file. The target's splits in `spoil` get their two types exchanged.

    The language `twin` is the target under another name, and is never spoilt.
    """
    swap = {"PER": "LOC", "LOC": "PER", "": ""}
    for language in NAMES:
        for split in SIZES:
            rows = sentences(language, split)
            if language == "ur":
                write(folder / f"twin-{split}.conll", rows)
            if language == "ur" and split in spoil:
                rows = [[(word, tag[:2] + swap[tag[2:]]) for word, tag in row] for row in rows]
            write(folder / f"{language}-{split}.conll", rows)
    languages = {name: {split: f"{name}-{split}.conll" for split in SIZES} for name in (*NAMES, "twin")}
    path = folder / "languages.yaml"
    path.write_text(yaml.safe_dump({"target": "ur", "languages": languages}).replace("'no'", "no"))
    return str(path)
