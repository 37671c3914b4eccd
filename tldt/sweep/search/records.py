"""The rows of the ledger."""

from dataclasses import dataclass, field
from typing import NamedTuple

from tldt.core.files import digest
from tldt.sweep.study import Config, Study, Value


class TrialId(NamedTuple):
    """One configuration, on one fold, with one seed."""

    config_key: str
    fold: str
    seed: int


@dataclass(frozen=True, kw_only=True)
class Configuration:
    """One point of a search space, on certain data."""

    key: str
    """A hash of all that decides its scores, so results on other data or methods are never its own."""
    config: Config
    data_hash: str
    method_version: int

    @classmethod
    def of(cls, study: Study, config: Config) -> "Configuration":
        """`config` must be resolved and prepared."""
        data_hash = study.data_hash(config)
        key = digest([study.kind, study.method_version, data_hash, study.identity(config)])
        return cls(key=key, config=config, data_hash=data_hash, method_version=study.method_version)


@dataclass(frozen=True)
class Proposal:
    """A configuration that a search asked for."""

    configuration: Configuration
    point: dict[str, Value]
    """The parameters that the search chose."""


@dataclass(frozen=True, kw_only=True)
class Trial:
    """A finished trial. The larger parts of its `Outcome` are loaded apart, by `Ledger.outcome`."""

    id: TrialId
    metrics: dict[str, float] = field(default_factory=dict)
    error: str | None = None
    """Why it failed, in a line."""
    traceback: str | None = None
    started: float = 0.0
    """Seconds since the epoch, on its host's clock."""
    duration: float = 0.0
    host: str = ""
    worker: int = 0
    """The id of the process that ran it."""
    device: str = ""
    gpu_ids: list[str] = field(default_factory=list)
    peak_memory_mb: float = 0.0
    code_version: str = ""

    @property
    def score(self) -> float | None:
        """All that a search may know of the trial. None if it failed."""
        return None if self.error else self.metrics["validation_f1"]
