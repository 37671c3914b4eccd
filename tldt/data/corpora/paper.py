"""The four corpora of the TLDT paper. Two are licensed, so they come from the user or from the Hub."""

from pathlib import Path

from tldt.core import UserError
from tldt.data.corpora.plan import DomainPlan

# The Hub's Parquet branches, since `datasets` no longer runs these data sets' loading scripts.
HUB_SOURCES = {
    "conll2003": "hf:eriktks/conll2003?revision=refs/convert/parquet",
    "ontonotes5": "hf:tner/ontonotes5?revision=refs/convert/parquet",
}


def _table(tags: str) -> tuple[str, ...]:
    return tuple(tags.split())


# Used only where the data has numbers for tags and no names of its own. T-NER numbered the OntoNotes
# tags in order of first appearance, as the card of tner/ontonotes5 lists them.
TAG_NAMES = {
    "conll2003": _table("O B-PER I-PER B-ORG I-ORG B-LOC I-LOC B-MISC I-MISC"),
    "ontonotes5": _table(
        "O B-CARDINAL B-DATE I-DATE B-PERSON I-PERSON B-NORP B-GPE I-GPE B-LAW "
        "I-LAW B-ORG I-ORG B-PERCENT I-PERCENT B-ORDINAL B-MONEY I-MONEY B-WORK_OF_ART I-WORK_OF_ART "
        "B-FAC B-TIME I-CARDINAL B-LOC B-QUANTITY I-QUANTITY I-NORP I-LOC B-PRODUCT I-TIME "
        "B-EVENT I-EVENT I-FAC B-LANGUAGE I-PRODUCT I-ORDINAL I-LANGUAGE"
    ),
}

_OWNERS = {"conll2003": "CoNLL-2003 (Reuters text, from NIST)", "ontonotes5": "OntoNotes 5 (LDC2013T19)"}
_NOT_CORPORA = (".", "readme", "licen", "label.", "dataset_info", "metadata")


def licensed_domain(name: str, data_dir: Path | None) -> DomainPlan:
    """Every file in the folder `name` of `data_dir` if there is one, or else the Hub's copy."""
    if data_dir is not None and (folder := data_dir / name).is_dir():
        files = [
            path
            for path in folder.iterdir()
            if path.is_file() and not path.name.lower().startswith(_NOT_CORPORA)
        ]
        if not files:
            raise UserError(f"{folder} is empty: put the files of {_OWNERS[name]} directly in it")
        return DomainPlan(tuple(sorted(files)), tag_names=TAG_NAMES[name])
    return DomainPlan((HUB_SOURCES[name],), tag_names=TAG_NAMES[name], advice=_advice(data_dir))


def _advice(data_dir: Path | None) -> str:
    missing = [name for name in _OWNERS if data_dir is None or not (data_dir / name).is_dir()]
    wanted = " and ".join(f"{_OWNERS[name]} in {(data_dir or Path('DIR')) / name}" for name in missing)
    return (
        f"The benchmark `paper` needs licensed corpora, which we cannot ship. Put the files of {wanted}, "
        "in any format that `tldt check` reads, and name the folder above with --data-dir. "
        "The benchmark `open` needs no licence"
    )
