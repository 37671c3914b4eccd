"""A study whose configurations can be exported as taggers."""

import re
from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from functools import partial
from importlib.metadata import version
from pathlib import Path
from platform import python_version
from tempfile import TemporaryDirectory
from typing import Any, ClassVar, NamedTuple, cast
from zipfile import ZipFile

from tldt.core import Parameter, Stage, UnavailableError, digest
from tldt.core.removed import unknown_parameter
from tldt.custom.origins import Origin
from tldt.custom.own_code import KINDS, REGISTERED, OwnCode, load, own_parameters
from tldt.custom.trust import remember_as_own
from tldt.data.text import Sentence
from tldt.model.encoder.devices import (
    Precision,
    actual_precision,
    choose_device,
    claim_gpu,
    settled_precision,
)
from tldt.model.encoder.seen import has_seen
from tldt.model.encoder.source import EncoderSource, locate
from tldt.model.systems.building import check_encoder
from tldt.pretraining.settings import PretrainingSettings, pretrained, seen_sentences
from tldt.sweep.study import Config, Role, Study, Value
from tldt.tagging.folder import SHIPPED_MODELS

# A subclass that defines no more than these changes no score.
_AFTER_TRIALS = {"sections", "describe", "export"}
_OF_ENCODER = (
    "encoder",
    "layer",
    "precision",
    *(n for n in PretrainingSettings.parameters() if "pretrain" in n),
)
# The parameters that name a method, each with the value that goes without saying.
_METHOD = {
    prefix + name: usual
    for prefix in ("", "fewshot.")
    for name, usual in (("system", "crf"), ("emission", None), ("transition", None))
}
_LIBRARIES = ("tldt", "torch", "transformers")
_COMMIT_LENGTH = 40
STUDIES: dict[str, type["TaggerStudy"]] = {}


class Tested(NamedTuple):
    """The sentences behind a test score, in the order in which they were tagged."""

    episodes: Sequence[Sequence[Sentence]]
    is_pooled: bool = True
    """Whether the score is one F1 over them all, and not the mean of each episode's."""
    is_io: bool = False
    """Whether neighbours of one type count as one entity."""


class TaggerStudy(Study):
    """A study that declares its parameters, runs encoders, and takes users' own parts."""

    name: ClassVar[str]
    """The study's `kind` if it is built in, and else the name of its class."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.name = cls.kind if cls.__module__.startswith("tldt.") else cls.__name__
        STUDIES[cls.name] = cls

    def __init__(self, *, benchmark: str, data_dir: Path | None = None) -> None:
        super().__init__(benchmark=benchmark, data_dir=data_dir)
        self._sources: dict[str, EncoderSource | UnavailableError] = {}
        self.encoder_commits: Mapping[str, str] = {}
        """The commit of each encoder that a sweep ran on, which the Hub may since have left behind."""
        # Workers get these with the study, and so need none of the corpora's files.
        self._encoders: dict[str, EncoderSource] = {}
        self._seen_by: dict[tuple[str, str], list[str]] = {}
        self._tried: list[list[str]] = []
        known, own = self.parameters(), own_parameters()
        self.data_parameters = tuple(name for name, each in known.items() if each.shapes_data)
        # The default of a user's own parameter is part of their code, and follows its edits.
        self.kept_defaults = {n: each.default for n, each in known.items() if n.rpartition(".")[2] not in own}
        REGISTERED.read_cells_again()
        self._code = deepcopy(REGISTERED)
        self._is_own = self.name != self.kind and self._code.add(self.name, type(self))

    def __getstate__(self) -> tuple[dict[str, Any], OwnCode]:
        return vars(self), REGISTERED

    def __setstate__(self, state: tuple[dict[str, Any], OwnCode]) -> None:
        vars(self).update(state[0])
        load(state[1])

    @classmethod
    @abstractmethod
    def parameters(cls) -> dict[str, Parameter]:
        """Every parameter, those of a user's own parts included."""

    @abstractmethod
    def active(self, parameters: Mapping[str, Value]) -> set[str]:
        """The parameters that have an effect."""

    @abstractmethod
    def export(self, config: Config, metrics: Sequence[Mapping[str, float]], path: Path) -> None:
        """Fit `config` once more and write the model. `metrics` come from its trials in the sweep."""

    @abstractmethod
    def inputs(self, config: Config) -> list[Any]:
        """JSON values that identify a prepared configuration's sentences and encoder."""

    @abstractmethod
    def tested(self, config: Config, fold: str) -> Tested:
        """What the `predictions` among a trial's details are about."""

    def data_hash(self, config: Config) -> str:
        return digest(self.inputs(config))

    def final_stage(self, config: Config, metrics: Sequence[Mapping[str, float]]) -> Stage | None:
        """Return the stage whose file is the exported model, as a zip archive."""
        facts = [
            self.name,
            self.method_version,
            config,
            self.data_hash(config),
            self.own_code(config),
            metrics,
        ]
        backbone = self.trial_stage(config, self.folds()[0], 0)
        return Stage(
            name=f"models/{digest([*facts, str(self.folder)])}.zip",
            build=partial(self._write_archive, config, metrics),
            inputs=self.stages(config),
            label="Final fit",
            gpu=self.needs_gpu(config) or bool(backbone and backbone.gpu),
        )

    def _write_archive(self, config: Config, metrics: Sequence[Mapping[str, float]], path: Path) -> None:
        with TemporaryDirectory(dir=path.parent) as scratch, ZipFile(path, "w") as archive:
            self.export(config, metrics, Path(scratch))
            for file in sorted(Path(scratch).rglob("*")):
                archive.write(file, file.relative_to(scratch))

    def roles(self) -> dict[str, Role]:
        found, known = {}, self.parameters()
        for name, each in known.items():
            # A study may take another's parameters under a prefix, and share some without it.
            prefixed = f"{name.rpartition('.')[0]}.{each.part_of}"
            owner = prefixed if prefixed in known else each.part_of
            ends = [each.limits[end] for end in ("ge", "le") if end in each.limits]
            if each.sets_task or owner or ends or each.off is not None:
                found[name] = Role(each.sets_task, owner, each.off, ends)
        return found

    def is_active(self, name: str, parameters: Mapping[str, Value]) -> bool:
        if name not in (known := self.parameters()):
            raise unknown_parameter(name, known)
        return name in self.active(parameters)

    def chosen_code(self, config: Config) -> dict[str, Origin]:
        """Return the user's own parts that `config` chooses, by name, and this study if it changes how they
        run.
        """
        own = (
            vars(each)
            for each in type(self).__mro__
            if not each.__module__.startswith(("tldt.", "abc", "builtins"))
        )
        methods = {name for names in own for name, value in names.items() if hasattr(value, "__get__")}
        is_scored = any(not name.startswith("__") or name == "__init__" for name in methods - _AFTER_TRIALS)
        names = chosen_parts(config) | ({self.name} if is_scored else set())
        return {name: origin for name, origin in self._code.origins.items() if name in names}

    def own_code(self, config: Config) -> dict[str, str]:
        return {
            file: hash for name in self.chosen_code(config) for file, hash in self._code.hashes[name].items()
        }

    def claim_gpu(self) -> str | None:
        return claim_gpu()

    def fastest_precision(self) -> str:
        return actual_precision("auto", choose_device())

    def precision_of(self, config: Config) -> str:
        if (asked := config.get("precision")) is None:
            return ""
        auto = "auto" if self.needs_gpu(config) else self.auto_precision
        return settled_precision(cast(Precision, asked), auto)

    def describe(self) -> dict[str, Any]:
        code, own = self._code, {"study": self.name} if self._is_own else {}
        remember_as_own(code)
        sources = {name: each for name, each in self._sources.items() if isinstance(each, EncoderSource)}
        return {
            "method": _METHOD,
            "encoders": {name: each.fingerprint for name, each in sources.items()},
            "depths": {name: each.layers for name, each in sources.items()},
            "versions": {"Python": python_version()} | {name: version(name) for name in _LIBRARIES},
            "custom": code.scripts,
            "modules": code.modules,
            **own,
        }

    def beside(self, name: str) -> str:
        """Return the path of a file or a folder that the script names, if there is one beside it."""
        path = self.script_folder and self.script_folder / name
        return str(path) if path and name and path.exists() else name

    def source(self, encoder: str) -> EncoderSource:
        """An encoder's files, looked up once."""
        if encoder not in self._sources:
            try:
                commit = self.encoder_commits.get(encoder, "")
                is_on_hub = len(commit) == _COMMIT_LENGTH and "@" not in encoder
                self._sources[encoder] = locate(f"{encoder}@{commit}" if is_on_hub else self.beside(encoder))
            except UnavailableError as error:
                self._sources[encoder] = error
        if isinstance(found := self._sources[encoder], UnavailableError):
            raise found
        return found

    def encoder(self, settings: PretrainingSettings) -> EncoderSource:
        """The encoder that these settings run, with its pre-training if it has any."""
        key = digest([self.auto_precision, *(vars(settings)[name] for name in _OF_ENCODER)])
        if key not in self._encoders:
            self._encoders[key] = pretrained(
                settings.but(pretrain=self._recipe(settings)),
                self.source,
                self.data_dir,
                self.auto_precision,
                self.folder,
            )
        return self._encoders[key]

    def check_cut(self, settings: PretrainingSettings) -> None:
        """Refuse a cut that the encoder cannot make. It loads no corpus to pre-train on."""
        is_shipped = settings.pretrain in SHIPPED_MODELS
        check_encoder(settings, self.encoder(settings) if is_shipped else self.source(settings.encoder))

    def seen_domains(
        self,
        settings: PretrainingSettings,
        data_hash: str,
        tested: Mapping[str, Callable[[], Sequence[Sentence]]],
    ) -> list[str]:
        """Return those of the `tested` domains that pre-training has seen."""
        if settings.pretrain != "none" and (key := (settings.pretrain, data_hash)) not in self._seen_by:
            hashes = seen_sentences(self._recipe(settings), self.data_dir)
            self._seen_by[key] = [name for name, sentences in tested.items() if has_seen(hashes, sentences())]
        return self._seen_by.get((settings.pretrain, data_hash), [])

    def _recipe(self, settings: PretrainingSettings) -> str:
        """Return `pretrain`, with the paths of the labelled files that it names."""
        return re.sub(r"[^+*\s][^+*]*\.\w+", lambda file: self.beside(file[0]), settings.pretrain)

    def untried_parts(self, config: Config) -> list[str]:
        """The user's own parts that `config` chooses, unless this was asked of the same ones before."""
        if (
            not (parts := sorted(map(repr, chosen_parts(config) & REGISTERED.scripts.keys())))
            or parts in self._tried
        ):
            return []
        self._tried.append(parts)
        self.prepare(config)
        return parts


def chosen_parts(config: Config) -> set[Value]:
    """The names of its system, emission and transition."""
    return {value for name, value in config.items() if name.rpartition(".")[2] in KINDS}
