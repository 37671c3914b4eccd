"""What the studies of taggers share, and how to find a study again by its stored name."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any, ClassVar

from tldt.core.errors import UnavailableError, unknown
from tldt.core.files import digest
from tldt.core.settings import Parameter
from tldt.custom import own_code as custom
from tldt.custom.trust import remember_as_own
from tldt.data.text.sentence import Sentence
from tldt.model.encoder.devices import actual_precision, choose_device, claim_gpu
from tldt.model.encoder.source import EncoderSource, locate
from tldt.model.systems.base import Predictor, System
from tldt.pretraining.seen import has_seen
from tldt.pretraining.settings import PretrainingSettings, pretrained, seen_sentences
from tldt.sweep.study import Config, Study, Value
from tldt.tagging.folder import ModelFolder

BUILT_IN = ("fewshot", "crosslingual", "own")
"""Each is a package of tldt, whose module `study` defines it."""

_OF_ENCODER = (
    "encoder",
    "layer",
    "precision",
    *(n for n in PretrainingSettings.parameters() if "pretrain" in n),
)
_by_name: dict[str, type["TaggerStudy"]] = {}


class TaggerStudy(Study):
    """A study whose configurations can be exported as taggers."""

    name: ClassVar[str]
    """Its `kind` if it is built in, and else the name of its class."""
    first_parameters: ClassVar[frozenset[str]] = frozenset()
    """Those that are in every key. Any other enters a key only when it is off its default."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.name = cls.kind if cls.__module__.startswith("tldt.") else cls.__name__
        _by_name[cls.name] = cls

    def __init__(self, *, benchmark: str, data_dir: Path | None = None) -> None:
        super().__init__(benchmark=benchmark, data_dir=data_dir)
        self._sources: dict[str, EncoderSource | UnavailableError] = {}
        # Workers get these with the study, and so need none of the corpora's files.
        self._encoders: dict[str, EncoderSource] = {}
        self._seen_by: dict[tuple[str, str], list[str]] = {}
        self._rehearsed: set[tuple[str, ...]] = set()
        self.data_parameters = tuple(name for name, each in self.parameters().items() if each.shapes_data)

    def __getstate__(self) -> tuple[dict[str, Any], custom.OwnCode]:
        return vars(self), custom.REGISTERED

    def __setstate__(self, state: tuple[dict[str, Any], custom.OwnCode]) -> None:
        vars(self).update(state[0])
        custom.load(state[1])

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

    @staticmethod
    @abstractmethod
    def load_model(folder: ModelFolder) -> System | Predictor:
        """What `export` wrote."""

    def is_active(self, name: str, parameters: Mapping[str, Value]) -> bool:
        if name not in (known := self.parameters()):
            raise unknown("parameter", name, known)
        return name in self.active(parameters)

    def identity(self, config: Config) -> Config:
        known, always = self.parameters(), self.first_parameters | custom.OPTIONS
        return {
            name: value
            for name, value in config.items()
            if name.rpartition(".")[2] in always or name not in known or value != known[name].default
        }

    def claim_gpu(self) -> str | None:
        return claim_gpu()

    def fastest_precision(self) -> str:
        return actual_precision("auto", choose_device())

    def describe(self) -> dict[str, Any]:
        code = custom.REGISTERED.copy()
        own = {"study": self.name} if self.name != self.kind and code.add(self.name, type(self)) else {}
        remember_as_own(code)
        encoders = {name: s.fingerprint for name, s in self._sources.items() if isinstance(s, EncoderSource)}
        return {"encoders": encoders, "custom": code.scripts, "modules": code.modules, **own}

    def source(self, encoder: str) -> EncoderSource:
        """An encoder's files, looked up once."""
        if encoder not in self._sources:
            try:
                self._sources[encoder] = locate(encoder)
            except UnavailableError as error:
                self._sources[encoder] = error
        if isinstance(found := self._sources[encoder], UnavailableError):
            raise found
        return found

    def encoder(self, settings: PretrainingSettings) -> EncoderSource:
        """The encoder that these settings run, with its pre-training if it has any."""
        key = digest([self.auto_precision, *(vars(settings)[name] for name in _OF_ENCODER)])
        if key not in self._encoders:
            source = self.source(settings.encoder)
            self._encoders[key] = pretrained(settings, source, self.data_dir, self.auto_precision)
        return self._encoders[key]

    def seen_domains(
        self,
        settings: PretrainingSettings,
        data_hash: str,
        tested: Mapping[str, Callable[[], Sequence[Sentence]]],
    ) -> list[str]:
        """Those of the `tested` domains that pre-training has seen."""
        if settings.pretrain != "none" and (key := (settings.pretrain, data_hash)) not in self._seen_by:
            hashes = seen_sentences(settings.pretrain, self.data_dir)
            self._seen_by[key] = [name for name, sentences in tested.items() if has_seen(hashes, sentences())]
        return self._seen_by.get((settings.pretrain, data_hash), [])

    def unrehearsed(self, config: Config) -> list[str]:
        """The user's own parts that `config` chooses, unless this was asked of the same ones before."""
        parts = sorted(repr(name) for name in chosen_parts(config) if name in custom.REGISTERED.scripts)
        is_new = tuple(parts) not in self._rehearsed
        self._rehearsed.add(tuple(parts))
        if not (parts and is_new):
            return []
        self.prepare(config)
        return parts

    def own_code_in(self, config: Config) -> list[str]:
        """For `data_hash`: what identifies each of the user's own parts that `config` chooses."""
        return custom.REGISTERED.fingerprints(chosen_parts(config))


def chosen_parts(config: Config) -> set[Value]:
    """The names of its system, emission and transition."""
    return {value for name, value in config.items() if name.rpartition(".")[2] in custom.KINDS}


def study_class(name: str) -> type[TaggerStudy]:
    """A built-in study, or a user's own whose code has been loaded."""
    if name in BUILT_IN:
        import_module(f"tldt.{name}.study")
    if name not in _by_name:
        raise unknown("study", name, BUILT_IN)
    return _by_name[name]
