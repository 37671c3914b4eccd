"""The benchmarks that are known by name."""

from collections.abc import Callable
from pathlib import Path

from tldt.data.paper import licensed_domain
from tldt.data.plan import DomainPlan, Plan, cyclic_folds
from tldt.errors import UserError

MIN_MENTIONS = 15
SAMPLE_DOMAINS = ("clinic", "travel", "kitchen", "markets")
OPEN_FILES = {
    "wikigold": ("wikigold/wikigold.conll.txt",),
    "gum": ("gum/gum-train.conll", "gum/gum-test.conll"),
    "wnut17": ("wnut17/wnut17train.conll", "wnut17/emerging.dev.conll", "wnut17/emerging.test.annotated"),
    "science": ("crossner/science/train.txt", "crossner/science/dev.txt", "crossner/science/test.txt"),
}
SNIPS_DOMAINS = (
    "GetWeather",
    "PlayMusic",
    "AddToPlaylist",
    "RateBook",
    "SearchScreeningEvent",
    "BookRestaurant",
    "SearchCreativeWork",
)


def _sample(shots: int, data_dir: Path | None) -> Plan:
    folder = Path(__file__).with_name("sample")
    domains = {name: DomainPlan((folder / f"{name}.txt",)) for name in SAMPLE_DOMAINS}
    note = (
        "The sample domains are model-written and model-labelled: their scores are no evidence on real text."
    )
    return Plan("sample", domains, cyclic_folds(SAMPLE_DOMAINS), [note])


def _open(shots: int, data_dir: Path | None) -> Plan:
    domains = {
        name: DomainPlan(pinned=files, min_mentions=MIN_MENTIONS) for name, files in OPEN_FILES.items()
    }
    return Plan("open", domains, cyclic_folds(list(domains)))


def _snips(shots: int, data_dir: Path | None) -> Plan:
    if shots not in (1, 5):
        raise UserError(f"snips has ready-made episodes for 1 and 5 shots, not for {shots}")
    domains = {
        name: DomainPlan(pinned=(f"snips/{shots}-shot/snips-test-{number}.json.gz",))
        for number, name in enumerate(SNIPS_DOMAINS, 1)
    }
    return Plan("snips", domains, cyclic_folds(SNIPS_DOMAINS))


def _paper(shots: int, data_dir: Path | None) -> Plan:
    domains = {
        "conll2003": licensed_domain("conll2003", data_dir),
        "gum": DomainPlan(pinned=OPEN_FILES["gum"]),
        "wnut17": DomainPlan(pinned=OPEN_FILES["wnut17"]),
        "ontonotes5": licensed_domain("ontonotes5", data_dir),
    }
    note = "These are the paper's corpora, but not its episodes, which it drew from a part of each."
    return Plan("paper", domains, cyclic_folds(list(domains)), [note])


BUILTIN: dict[str, Callable[[int, Path | None], Plan]] = {
    "sample": _sample,
    "open": _open,
    "snips": _snips,
    "paper": _paper,
}
