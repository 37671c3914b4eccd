"""The built-in studies by the name that ledgers and `config.yaml` give them."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from tldt.errors import unknown
from tldt.sweep.study import Config, Study

if TYPE_CHECKING:
    from tldt.model.systems.base import Adapted, System
    from tldt.tagging.folder import ModelFolder

_STUDIES = {
    "fewshot": ("tldt.fewshot.study", "FewShotStudy"),
    "crosslingual": ("tldt.crosslingual.study", "CrossLingualStudy"),
}


class TaggerStudy(Study):
    """A study whose configurations can be exported as taggers."""

    @abstractmethod
    def export(self, config: Config, metrics: Sequence[Mapping[str, float]], path: Path) -> None:
        """Fit `config` once more and write the model. `metrics` come from its trials in the sweep."""

    @staticmethod
    @abstractmethod
    def load_model(folder: "ModelFolder") -> "System | Adapted": ...


def study_class(kind: str) -> type[TaggerStudy]:
    if kind not in _STUDIES:
        raise unknown("study", kind, _STUDIES)
    module, name = _STUDIES[kind]
    return getattr(import_module(module), name)
