"""The corpora to pre-train on, each with its credit, its terms and plain words for its labels."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from tldt.core.errors import UserError, unknown
from tldt.data.corpora import written_domains
from tldt.data.corpora.builtin import OPEN_FILES, POLITICS_FILES, SNIPS_DOMAINS
from tldt.data.corpora.cleaning import read_fewnerd, read_stackoverflow
from tldt.data.corpora.downloads import fetch
from tldt.data.corpora.phrases import phrases_of, spell
from tldt.data.formats.arrow import HUB_PREFIX
from tldt.data.reading.reader import read_corpus
from tldt.data.text.sentence import Sentence, distinct
from tldt.data.text.tags import types_of


@dataclass(frozen=True)
class TypedCorpus:
    """Distinct sentences that share one set of labels, and what those labels are called."""

    name: str
    sentences: tuple[Sentence, ...] = field(repr=False)
    phrases: dict[str, tuple[str, ...]] = field(repr=False)
    """For each label that occurs: its plain name, then any other names, then any description."""


def _read(path: Path) -> list[Sentence]:
    return read_corpus(path).sentences


@dataclass(frozen=True)
class CorpusEntry:
    """Where a corpus comes from, and what may be done with it."""

    about: str
    credit: str
    terms: str
    pinned: tuple[str, ...] = ()
    """Names in the table of downloads."""
    parts: tuple[str, ...] = ()
    """Where each file is a domain with labels of its own, the domains' names."""
    commercial: bool = True
    """Whether the terms allow commercial use."""
    read: Callable[[Path], list[Sentence]] = field(default=_read, repr=False)


CATALOGUE: dict[str, CorpusEntry] = {
    "wikigold": CorpusEntry(
        "Wikipedia articles", "Balasuriya et al. 2009", "CC BY 4.0", OPEN_FILES["wikigold"]
    ),
    "gum": CorpusEntry(
        "Interviews, news, travel guides and how-to guides",
        "Zeldes 2017",
        "Labels CC BY 4.0; the wikiHow texts are non-commercial",
        OPEN_FILES["gum"],
        commercial=False,
    ),
    "wnut17": CorpusEntry("Social media", "Derczynski et al. 2017", "CC BY 4.0", OPEN_FILES["wnut17"]),
    "science": CorpusEntry("Wikipedia on science", "CrossNER, Liu et al. 2021", "MIT", OPEN_FILES["science"]),
    "politics": CorpusEntry(
        "Wikipedia on politics",
        "CrossNER, Liu et al. 2021",
        "MIT",
        POLITICS_FILES,
    ),
    "snips": CorpusEntry(
        "Voice-assistant queries in lower case",
        "Coucke et al. 2018; episodes by Hou et al. 2020",
        "CC0; episodes Apache 2.0",
        tuple(f"snips/5-shot/snips-test-{number}.json.gz" for number, _ in enumerate(SNIPS_DOMAINS, 1)),
        parts=SNIPS_DOMAINS,
    ),
    "multiconer2": CorpusEntry(
        "Short sentences in lower case",
        "Fetahu et al. 2023; a third party's split of the English part",
        "CC BY 4.0",
        ("multiconer2/en-train90.conll.gz", "multiconer2/en-dev.conll.gz"),
    ),
    "hwu": CorpusEntry(
        "Voice-assistant commands in lower case", "Liu et al. 2019", "CC BY 4.0", ("hwu/train.json.gz",)
    ),
    "stackoverflow": CorpusEntry(
        "Questions and answers on programming",
        "Tabassum et al. 2020",
        "MIT",
        ("stackoverflow/train.txt.gz", "stackoverflow/test.txt.gz"),
        read=read_stackoverflow,
    ),
    "bionlp13cg": CorpusEntry(
        "PubMed abstracts on cancer genetics",
        "Pyysalo et al. 2013; converted by Crichton et al. 2017",
        "Labels CC BY-SA 3.0",
        ("bionlp13cg/train.tsv.gz", "bionlp13cg/test.tsv.gz"),
    ),
    "bc5cdr": CorpusEntry(
        "PubMed abstracts on chemicals and diseases",
        "Li et al. 2016; converted by Crichton et al. 2017",
        "CC BY 4.0",
        ("bc5cdr/devel.tsv.gz",),
    ),
    "fewnerd": CorpusEntry(
        "Wikipedia sentences in lower case",
        "Ding et al. 2021",
        "CC BY-SA 4.0",
        ("few-nerd/inter_dev_5_1.jsonl.gz",),
        read=read_fewnerd,
    ),
    "written": CorpusEntry("Many small domains", "Model-written and model-labelled", "Part of this package"),
}


def load_corpora(name_or_file: str, data_dir: Path | None) -> list[TypedCorpus]:
    """A corpus of the catalogue, or a labelled file. `snips` and `written` give one for each domain."""
    if name_or_file == "written":
        return [
            _typed(f"written/{name}", sentences, {k: (k.replace("_", " "), v) for k, v in described.items()})
            for name, sentences, described in written_domains.read_written(written_domains.FOLDER)
        ]
    if name_or_file not in CATALOGUE:
        return [_own(name_or_file)]
    name, entry = name_or_file, CATALOGUE[name_or_file]
    files = [entry.read(fetch(relative_name, data_dir)) for relative_name in entry.pinned]
    if entry.parts:
        names = [f"{name}/{part}" for part in entry.parts]
        return [_typed(each, file, phrases_of(each)) for each, file in zip(names, files, strict=True)]
    return [_typed(name, (sentence for file in files for sentence in file), phrases_of(name))]


def _own(source: str) -> TypedCorpus:
    """Named as it was given, so that a file `gum.conll` is not taken for the catalogue's `gum`."""
    on_hub, path = source.startswith(HUB_PREFIX), Path(source).expanduser()
    if not (on_hub or path.exists() or path.suffix or len(path.parts) > 1):
        raise unknown("corpus", source, CATALOGUE)
    return _typed(source, read_corpus(source if on_hub else path).sentences, {})


def _typed(name: str, sentences: Iterable[Sentence], known: Mapping[str, tuple[str, ...]]) -> TypedCorpus:
    kept = tuple(distinct(sentences))
    if not (labels := types_of(kept)):
        raise UserError(f"{name} has no entities to learn from")
    return TypedCorpus(name, kept, {label: known.get(label) or (spell(label),) for label in labels})
