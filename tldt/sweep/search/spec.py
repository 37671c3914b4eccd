"""What a sweep script declares."""

import re
import sys
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from importlib import import_module
from pathlib import Path
from typing import Any

from tldt.core import UserError, unknown
from tldt.core.scripts import end_definitions
from tldt.sweep.search.distributions import Distribution, Finite, plain
from tldt.sweep.study import Study, Value

SEARCHES = ("tpe", "random", "grid")
ONLY_ARM = "main"
"""The name of the one arm of a sweep that declares none."""
Candidates = Mapping[str, Value | Finite]
"""One backbone, or all the combinations of its choices."""


@dataclass(frozen=True, kw_only=True)
class Arm:
    """One search of a sweep, such as a row of an ablation. It is layered over the sweep's settings.

    Args:
        fixed: Parameters that are not searched.
        space: By parameter, a `Choice`, `IntRange`, `Uniform` or `LogUniform`.
        start: Points to try first.
        backbones: Candidates that take the place of the sweep's.

    Raises:
        UserError: A parameter is both fixed and searched, or a field holds the wrong kind of value.
    """

    fixed: Mapping[str, Value] = field(default_factory=dict)
    space: Mapping[str, Distribution] = field(default_factory=dict)
    start: Sequence[Mapping[str, Value]] = ()
    backbones: Sequence[Candidates] = ()

    def __post_init__(self) -> None:
        if isinstance(self.backbones, Mapping) or not all(
            isinstance(each, Mapping) for each in self.backbones
        ):
            raise UserError(f"`backbones` must be a list of parameter dictionaries, not {self.backbones!r}")
        if not all(isinstance(point, Mapping) for point in self.start):
            raise UserError(f"`start` must be a list of parameter dictionaries, not {self.start!r}")
        vars(self).update(fixed=_plain(self.fixed), start=list(map(_plain, self.start)))
        vars(self).update(backbones=list(map(_plain, self.backbones)))
        for name, value in (pair for each in self.backbones for pair in each.items()):
            if not isinstance(value, Value | Finite):
                raise UserError(f"in `backbones`, {name!r} must be a value, a Choice or an IntRange")
            if name in self.space:
                raise UserError(f"{name!r} is in both `backbones` and `space`")
        for name, distribution in self.space.items():
            if not isinstance(distribution, Distribution):
                raise UserError(
                    f"space[{name!r}] must be a Choice, IntRange, Uniform or LogUniform, not {distribution!r}"
                )
            if name in self.fixed:
                raise UserError(f"{name!r} is in both `fixed` and `space`")

    def over(self, base: "Arm") -> "Arm":
        """This arm, with `base` supplying the parameters that it does not mention."""
        own = {*self.fixed, *self.space}
        inherited = [
            {
                name: value
                for name, value in point.items()
                if name not in own or (name in self.space and value in self.space[name])
            }
            for point in base.start
        ]
        backbones = self.backbones or _without(base.backbones, self.space)
        searched = own.union(*backbones)
        return Arm(
            fixed={name: value for name, value in base.fixed.items() if name not in own} | dict(self.fixed),
            space={name: each for name, each in base.space.items() if name not in searched}
            | dict(self.space),
            start=[*self.start, *inherited],
            backbones=backbones,
        )


def _plain(parameters: Mapping[str, Any]) -> dict[str, Any]:
    return {name: plain(value) for name, value in parameters.items()}


def _without(candidates: Sequence[Candidates], names: Container[str]) -> list[Candidates]:
    return [{name: value for name, value in each.items() if name not in names} for each in candidates]


def _folder_of_caller() -> Path | None:
    """Return the folder of the script that is making a `Sweep`. A notebook has none."""
    file = sys._getframe(2).f_globals.get("__file__")
    return Path(file).resolve().parent if file else None


@dataclass(frozen=True, kw_only=True)
class Sweep:
    """A study, the data that it runs on, and the searches over its parameters.

    Args:
        name: Of its folder under `runs/`, and of its MLflow experiment.
        study: The class whose trials it runs.
        benchmark: A built-in name, a labelled file or a benchmark file.
        fixed: Parameters that are not searched.
        space: By parameter, a `Choice`, `IntRange`, `Uniform` or `LogUniform`. One is drawn only where it has
            an effect, and combinations that cannot exist are left out.
        start: Points to try first. What one leaves out has its default, if the space holds that.
        backbones: Candidates, each a dictionary of values that replace fixed ones. A `Choice` or an
            `IntRange` among them gives several. Each arm chooses one by successive halving, and then searches
            `space` on it.
        first_look: Values that make the candidates' first round cheaper, such as fewer updates.
        arms: Separate searches by name, each layered over these settings.
        configs: Configurations per search. None means all of them, if the space is finite.
        plateau: A search ends after this many configurations without a gain that matters.
        seeds: Seeds per configuration and fold.
        tuning_seeds: The search runs only this many. Each fold's winner then gets the rest, on that fold.
        search: `tpe`, `random` or `grid`.
        per_fold: Run an independent search for each fold.
        prune: Stop a configuration once its first trials show that it will not catch the leader.
        sampler_seed: The seed of the search.
        lag: TPE's proposal n sees the results up to n - lag, so this many configurations can run at once.
            None fits it to the cluster on which the sweep starts, and the folder keeps that value.
        cpus_per_trial: A trial has one torch thread for each.
        gpus_per_trial: None gives a GPU, or a share of one, only to the work whose study asks for it.
        variants: Replacements for these fields, by the name of the flag that selects them. The key `help`
            says what that flag does.
        by_hardware: Two of those: the one that a new folder gets without GPUs, and the one with.
        folder: Where relative paths in these settings start. By default, it is the script's folder.

    Raises:
        UserError: A field is out of range. The study checks its parameters when the sweep starts.
    """

    name: str
    study: type[Study]
    benchmark: str
    fixed: Mapping[str, Value] = field(default_factory=dict)
    space: Mapping[str, Distribution] = field(default_factory=dict)
    start: Sequence[Mapping[str, Value]] = ()
    backbones: Sequence[Candidates] = ()
    first_look: Mapping[str, Value] = field(default_factory=dict)
    arms: Mapping[str, Arm] = field(default_factory=dict)
    configs: int | None = None
    plateau: int | None = None
    seeds: int = 1
    tuning_seeds: int | None = None
    search: str = "tpe"
    per_fold: bool = False
    prune: bool = False
    sampler_seed: int = 0
    lag: int | None = None
    cpus_per_trial: int = 1
    gpus_per_trial: float | None = None
    variants: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    by_hardware: tuple[str, str] | None = None
    folder: Path | None = field(default_factory=_folder_of_caller)

    def __post_init__(self) -> None:
        if not re.fullmatch(r"\w[\w.-]*", self.name):
            raise UserError(f"the sweep's name must be fit for a folder, not {self.name!r}")
        if not (isinstance(self.study, type) and issubclass(self.study, Study)):
            raise UserError(f"`study` must be a subclass of Study, not {self.study!r}")
        if self.search not in SEARCHES:
            raise unknown("search", self.search, SEARCHES)
        for name in ("configs", "plateau", "seeds", "tuning_seeds", "lag", "cpus_per_trial"):
            count = getattr(self, name)
            if count is None and name in ("configs", "plateau", "tuning_seeds", "lag"):
                continue
            if not isinstance(count, int) or count < 1:
                raise UserError(f"{name} must be a whole number of at least 1, not {count!r}")
        if (gpus := self.gpus_per_trial) is not None and not (gpus == 0 or 0.01 <= gpus <= 1):
            raise UserError(f"gpus_per_trial must be 0, or from 0.01 to 1, not {gpus!r}")
        for name, arm in self.arms.items():
            if not isinstance(arm, Arm):
                raise UserError(f"arms[{name!r}] must be an Arm, not {arm!r}")
        known = [each.name for each in fields(self)]
        for changes in self.variants.values():
            for name in changes:
                if name not in (*known, "help"):
                    raise unknown("Sweep field", name, known)
        for name in set(self.by_hardware or ()) - self.variants.keys():
            raise unknown("variant", name, self.variants)
        self.layered_arms({})

    def run(self, **flags: Any) -> Any:
        """Run, resume or extend the sweep, from a script or a notebook.

        Args:
            flags: Those of `tldt sweep`, with `_` for `-`, as in `out="runs/a", configs=8, no_mlflow=True`.
                `set` takes a dictionary, `arm` a name or a list, and a variant's name `True`.

        Returns:
            Its `analysis.selection.Results`, or None after a dry run.

        Raises:
            UserError: A setting or a file is at fault, or the sweep could not go on.
        """
        end_definitions()
        # The command line is the layer that joins the engine and the analysis.
        return import_module("tldt.cli.sweeps.from_python").run(self, flags)

    def variant(self, name: str) -> "Sweep":
        return replace(self, **{key: value for key, value in self.variants[name].items() if key != "help"})

    def layered_arms(self, overrides: Mapping[str, Value]) -> dict[str, Arm]:
        """Return each arm in full: the sweep's settings, then the arm's own, then `overrides`."""
        base = Arm(fixed=self.fixed, space=self.space, start=self.start, backbones=self.backbones)
        arms = self.arms or {ONLY_ARM: Arm()}
        layered = {name: Arm(fixed=overrides).over(arm.over(base)) for name, arm in arms.items()}
        return {
            name: replace(arm, backbones=_without(arm.backbones, overrides)) for name, arm in layered.items()
        }
