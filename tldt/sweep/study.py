"""What the engine asks of a study. This module imports nothing heavy, so any layer above may use it."""

import math
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path
from typing import Any, ClassVar

from tldt.core import Cost, Stage

Value = str | int | float | bool
Config = dict[str, Value]
SEEN = "test_domain_seen"
"""The metric that marks a trial whose model was trained on its test domain."""
UNSEEN_F1 = "test_unseen_f1"
"""The metric that leaves out test sentences which are also in training. It is then the score to quote."""
SPEED, SIZE = "words_per_second", "model_mb"
"""The metrics of how quickly a configuration's model tags on one core, and of how much it loads."""
MARGIN = 1.0
"""The largest difference in F1 that does not matter, by default."""


class Processor(Enum):
    """What a trial runs on, where the cluster has both."""

    CPU = auto()
    GPU = auto()

    @classmethod
    def of(cls, *, needs_gpu: bool) -> "Processor":
        return cls.GPU if needs_gpu else cls.CPU


@dataclass(frozen=True)
class Role:
    """What a search and the analysis must know of a parameter. `tldt.core.setting` explains the fields."""

    sets_task: bool = False
    part_of: str | None = None
    off: Value | None = None
    ends: Sequence[float] = ()
    """The least and the greatest value that it can have, where there are such."""


def parse_value(text: str) -> Value:
    """A parameter's value as a user types it: a boolean or a number if it is one."""
    if text.lower() in ("true", "false"):
        return text.lower() == "true"
    with suppress(ValueError):
        return int(text)
    with suppress(ValueError):
        if math.isfinite(float(text)):
            return float(text)
    return text


@dataclass(frozen=True, kw_only=True)
class Outcome:
    """Everything that one trial gives back. All of it is JSON."""

    metrics: dict[str, float]
    """Holds `validation_f1`, which the search maximises, and `test_f1`, which it never reads."""
    device: str
    curves: dict[str, list[tuple[int, float]]] = field(default_factory=dict)
    """(step, value) pairs by metric name."""
    per_type: dict[str, dict[str, float]] = field(default_factory=dict)
    """F1 by split, then by label. Labels are the user's text."""
    episode_f1: dict[str, list[float]] = field(default_factory=dict)
    """F1 by split, then by episode. Every configuration on the same data sees the same episodes."""
    precision: str = ""
    """What the encoder ran in, if that was not this worker's own choice."""
    details: dict[str, Any] = field(default_factory=dict)
    """Larger material for the report, which the ledger loads only on request."""


class Study(ABC):
    """A family of trials over some data.

    The driver builds one, calls `prepare` for every configuration before it runs, and sends the
    object to the workers. So whatever `prepare` loads reaches them without a shared file system.

    Args:
        benchmark: Names the data, as the sweep or `--benchmark` gives it.
        data_dir: Where public corpora are, if they are not to be downloaded.
    """

    kind: ClassVar[str]
    method_version: ClassVar[int]
    """Raised whenever a change to the code alters scores."""
    switches: tuple[str, ...] = ()
    """The parameters that `is_active` reads, in the order in which a search must draw them."""
    data_parameters: tuple[str, ...] = ()
    """The parameters that `prepare`, `data_hash`, `stages` and `needs_gpu` depend on."""
    kept_defaults: Mapping[str, Value] = {}
    """What `resolve` fills in. A sweep's folder keeps those that it started with."""
    folder: Path | None = None
    """The sweep's, on the driver's machine. It holds the stages that are kept."""
    sweep_id: str = ""
    """Tells the sweep from any other, also from an earlier one in the same place."""
    repetition: str = ""
    """Goes into the names of the trials' own stages, so that those are built once more."""
    script_folder: Path | None = None
    """Where the sweep's script is, from which its relative paths start."""
    auto_precision: str = "auto"
    """What `precision=auto` means for stages. On a cluster, the driver sets it from `fastest_precision`."""

    def __init__(self, *, benchmark: str, data_dir: Path | None = None) -> None:
        self.benchmark = benchmark
        self.data_dir = data_dir

    def keep_defaults(self, stored: Mapping[str, Value]) -> None:
        """Fill in the defaults that a sweep's folder started with, from now on."""
        self.kept_defaults = {name: stored.get(name, today) for name, today in self.kept_defaults.items()}

    def roles(self) -> dict[str, Role]:
        """Return the role of each parameter that has one."""
        return {}

    @abstractmethod
    def resolve(self, parameters: Mapping[str, Value]) -> Config:
        """Make a whole configuration of some parameters. Resolving the result changes nothing.

        Args:
            parameters: Those that the user or the search gave.

        Returns:
            Every parameter that has an effect, and no other. A trial's key is a hash of this.

        Raises:
            UserError: A name or a value is not allowed.
        """

    @abstractmethod
    def is_active(self, name: str, parameters: Mapping[str, Value]) -> bool:
        """Whether `name` has any effect, given the switches among `parameters`."""

    @abstractmethod
    def folds(self) -> list[str]:
        """The names of the folds. It loads no data."""

    def check_possible(self, config: Config) -> None:  # noqa: B027
        """Raise `ImpossibleError` if these values cannot go together. A search then leaves them out."""

    @abstractmethod
    def prepare(self, config: Config) -> list[str]:
        """Load and check what a configuration needs. It must be quick when repeated.

        Args:
            config: From `resolve`.

        Returns:
            Notes for the user.

        Raises:
            UserError: It cannot run. With an `UnavailableError`, a sweep's other arms go on.
        """

    @abstractmethod
    def data_hash(self, config: Config) -> str:
        """Identifies every input of a prepared configuration: its sentences, labels and encoder."""

    def own_code(self, config: Config) -> dict[str, str]:
        """A hash of each of the user's files that decide its scores, by what to call that file."""
        return {}

    def validates_on_test_data(self) -> bool:
        """Say whether a fold validates on what another tests, once prepared.

        Each then gets its own search.
        """
        return False

    def stages(self, config: Config) -> Sequence[Stage]:
        """The shared work whose results `run` reads."""
        return ()

    def trial_stage(self, config: Config, fold: str, seed: int) -> Stage | None:
        """The one stage that this trial reads in place of `stages`, which are then its inputs.

        It is built when a trial first needs it, beside the trials of others. If it fails, they all do.
        """
        return None

    def measuring_stage(self, config: Config) -> Stage | None:
        """Return the stage whose file is a JSON object of metrics that all trials of `config` share."""
        return None

    def final_stage(self, config: Config, metrics: Sequence[Mapping[str, float]]) -> Stage | None:
        """Return the stage that fits the winner once more. `metrics` are those of its trials."""
        return None

    def summary(self, fixed: Config) -> list[str]:
        """List the few facts that matter most among an arm's `fixed` parameters, for the plan."""
        return []

    def departures(self, fixed: Config) -> list[str]:
        """List where an arm's `fixed` parameters differ from the study's paper, for the plan."""
        return []

    def needs_gpu(self, config: Config) -> bool:
        """Whether its trials get a GPU where there are any. The others run on CPU cores."""
        return False

    def gpu_memory(self, config: Config) -> float:
        """Bound the bytes that its work takes on a GPU, so that workers can share one.

        Infinity, as for work that keeps a GPU busy alone, means that they do not.
        """
        return math.inf

    def claim_gpu(self) -> str | None:
        """Take the GPU that this worker was given. Returns why it cannot be used, if it cannot."""
        return None

    def fastest_precision(self) -> str:
        """`bf16` or `fp32`, for the worker on which it is called."""
        return "fp32"

    def precision_of(self, config: Config) -> str:
        """Say what a trial's `precision` comes to on this worker. It is empty if there is no such thing."""
        return ""

    def try_own_code(self, config: Config) -> None:  # noqa: B027
        """Try any code of the user's that `config` chooses, for `--dry-run`. Raises `UserError`."""

    def trial_cost(self, config: Config, fold: str) -> Cost | None:
        """Estimate a trial's cost for `--dry-run`, without building any stage.

        Returns None if it is unknown.
        """
        return None

    def describe(self) -> dict[str, Any]:
        """JSON facts about the data, which the ledger keeps for the report."""
        return {}

    @abstractmethod
    def run(self, config: Config, fold: str, seed: int) -> Outcome:
        """Run one trial: a pure function of its arguments and the data. If it raises, the trial has failed.

        Args:
            config: A prepared configuration, whose `stages` are in the cache.
            fold: One of `folds`.
            seed: For all that is random.

        Returns:
            Its scores, and all else that the analysis needs.
        """
