"""What runs in a worker process: it unpacks the study once, and then runs one trial after another."""

import errno
import json
import math
import os
import re
import resource
import socket
import sys
import time
import traceback
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import ray
from ray import cloudpickle

from tldt.sweep.options import SweepError
from tldt.sweep.records import Trial, TrialId
from tldt.sweep.runtime.delivery import obtain
from tldt.sweep.runtime.session import Session
from tldt.sweep.study import Config, Outcome, Study
from tldt.sweep.version import PACKAGE, code_version


@dataclass(frozen=True, kw_only=True)
class Kit:
    """All that a worker needs from the driver."""

    study: Any
    """A reference to its bytes, which are unpacked only once the thread counts are set."""
    code_version: str
    method_version: int
    home: str | None
    """The user's home if Ray is the sweep's own, and so runs under another. None on a cluster."""
    depot: Any = None
    checksums: Mapping[str, str] = field(default_factory=dict)


def pack(study: Study, script: Path | None, session: Session) -> Kit:
    # Other nodes cannot import the user's script, nor the modules beside it.
    for name, module in list(sys.modules.items()):
        file = getattr(module, "__dict__", {}).get("__file__")
        if script and isinstance(file, str) and "." not in name:
            path = Path(file).resolve()
            path = path.parent if path.name == "__init__.py" else path
            if path.parent == script.resolve().parent and path != PACKAGE and module.__name__ in sys.modules:
                cloudpickle.register_pickle_by_value(module)
    return Kit(
        study=ray.put(cloudpickle.dumps(study)),
        code_version=code_version(),
        method_version=study.method_version,
        home=str(Path.home()) if session.is_local else None,
    )


class Worker:
    def __init__(self, kit: Kit, cpus: int) -> None:
        self._kit = kit
        self._cpus = cpus
        self._obtained: set[str] = set()
        if kit.home:
            os.environ["HOME"] = kit.home
        elif code_version() != kit.code_version:
            raise SweepError(
                f"{socket.gethostname()} imports code version {code_version()} from {PACKAGE}, "
                f"and the sweep runs {kit.code_version}"
            )
        for library in ("OMP", "MKL", "OPENBLAS", "RAYON"):
            os.environ[f"{library}_NUM_THREADS"] = str(cpus)
        self._gpu_ids = [str(each) for each in ray.get_gpu_ids()]
        if not self._gpu_ids:
            os.environ["CUDA_VISIBLE_DEVICES"] = ""
        self.study: Study = cloudpickle.loads(ray.get(kit.study))
        if self.study.method_version != kit.method_version:
            raise SweepError("the study's method version was changed while the sweep ran")
        self._version = code_version()

    def equip(self, config: Config, *, driver_only: bool = False) -> None:
        """Get this process and its node ready for `config`."""
        if torch := sys.modules.get("torch"):
            torch.set_num_threads(self._cpus)
        for asset in sorted(self.study.assets(config), key=lambda asset: not asset.driver_only):
            if asset.name not in self._obtained and (asset.driver_only or not driver_only):
                obtain(asset, self._kit.depot, self._kit.checksums)
                self._obtained.add(asset.name)

    def run(self, trial: TrialId, config: Config) -> tuple[Trial, Outcome | None]:
        """Raises only for faults of the machine. The trial's own are part of its record."""
        self.equip(config)
        with suppress(OSError):
            Path("/proc/self/clear_refs").write_text("5")  # Linux: measure the peak from now on.
        started, clock = time.time(), time.perf_counter()
        outcome, error, trace = None, None, None
        try:
            outcome = _checked(self.study.run(dict(config), trial.fold, trial.seed))
        except Exception as raised:
            if isinstance(raised, OSError) and raised.errno in (errno.ENOSPC, errno.EDQUOT):
                raise
            error, trace = _reason(raised), traceback.format_exc()
        record = Trial(
            id=trial,
            metrics=outcome.metrics if outcome else {},
            error=error,
            traceback=trace,
            started=started,
            duration=time.perf_counter() - clock,
            host=socket.gethostname(),
            worker=os.getpid(),
            device=outcome.device if outcome else "",
            gpu_ids=self._gpu_ids,
            peak_memory_mb=round(_peak_memory_mb(), 1),
            code_version=self._version,
        )
        if self._gpu_ids and (torch := sys.modules.get("torch")):
            torch.cuda.empty_cache()  # Other workers share the card.
        return record, outcome


def _checked(outcome: Outcome) -> Outcome:
    """The outcome as plain JSON values, so that nothing in it can stop the driver from committing it."""
    for name in ("validation_f1", "test_f1"):
        if name not in outcome.metrics:
            raise ValueError(f"the study returned no {name}")
        if not math.isfinite(outcome.metrics[name]):
            raise FloatingPointError(f"diverged: {name} is {outcome.metrics[name]}")
    metrics = {name: float(value) for name, value in outcome.metrics.items()}
    return Outcome(**json.loads(json.dumps(vars(outcome) | {"metrics": metrics})))


def _reason(error: Exception) -> str:
    text = " ".join(str(error).split())[:400]
    reason = f"{type(error).__name__}: {text}" if text else type(error).__name__
    out_of_memory = isinstance(error, MemoryError) or re.search("out of memory|can't allocate memory", text)
    return f"out of memory ({reason})" if out_of_memory else reason


def _peak_memory_mb() -> float:
    with suppress(OSError):
        if found := re.search(r"VmHWM:\s+(\d+)", Path("/proc/self/status").read_text()):
            return int(found[1]) / 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 1024)
